/* What the sample programs share: their size from the command line, and their input from a fixed seed. */
#include <stdio.h>
#include <stdlib.h>

static unsigned long long random_state = 20270104;

static inline unsigned random_below(unsigned bound) {
  random_state = random_state * 6364136223846793005ULL + 1442695040888963407ULL;
  return (unsigned)(random_state >> 33) % bound;
}

/* From -1 to 1. */
static inline double random_real(void) { return (int)random_below(2048) / 1024.0 - 1; }

static inline int size_from(int argc, char **argv, int usual, int most) {
  int size = argc > 1 ? atoi(argv[1]) : usual;
  if (size >= 2 && size <= most) return size;
  fprintf(stderr, "The size must be from 2 to %d.\n", most);
  exit(2);
}
