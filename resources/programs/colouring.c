/* Counts the three-colourings of a ring with random chords, by backtracking, and finds its depth by a
   breadth-first search. */
#include "sample.h"

enum { MOST = 40, COLOURS = 3 };
static int neighbours[MOST][MOST], degree[MOST], colour[MOST], depth[MOST], queue[MOST], uses[MOST][COLOURS + 1];
static char is_joined[MOST][MOST];

static void join(int one, int other) {
  if (one == other || is_joined[one][other]) return;
  is_joined[one][other] = is_joined[other][one] = 1;
  neighbours[one][degree[one]++] = other;
  neighbours[other][degree[other]++] = one;
}

static long count_from(int node, int nodes) {
  if (node == nodes) {
    ++uses[nodes / 2][colour[nodes / 2]];
    return 1;
  }
  long count = 0;
  for (int tried = 1; tried <= COLOURS; ++tried) {
    int k = 0;
    while (k < degree[node] && colour[neighbours[node][k]] != tried) ++k;
    if (k < degree[node]) continue;
    colour[node] = tried;
    count += count_from(node + 1, nodes);
    colour[node] = 0;
  }
  return count;
}

int main(int argc, char **argv) {
  int nodes = size_from(argc, argv, 15, MOST), queued = 1;
  for (int node = 0; node < nodes; ++node) join(node, (node + 1) % nodes);
  for (int chord = 0; chord < nodes / 2; ++chord) {
    int one = random_below(nodes);
    join(one, random_below(nodes));
  }
  depth[0] = 1;
  for (int next = 0; next < queued; ++next)
    for (int k = 0; k < degree[queue[next]]; ++k) {
      int other = neighbours[queue[next]][k];
      if (!depth[other]) depth[queue[queued++] = other] = depth[queue[next]] + 1;
    }
  printf("%ld colourings, depth %d\n", count_from(0, nodes), depth[queue[queued - 1]]);
  printf("%d give the middle node the first colour\n", uses[nodes / 2][1]);
  return 0;
}
