/* Aligns a gene with a mutated copy by dynamic programming. Prints the edits, their number and its CRC-32. */
#include "sample.h"

enum { MOST = 1000 };
static char one[MOST], other[MOST], edits[2 * MOST + 1];
static short cost[MOST + 1][MOST + 1];

static int least(int a, int b) { return a < b ? a : b; }

int main(int argc, char **argv) {
  int size = size_from(argc, argv, 100, MOST), count = 0;
  for (int i = 0; i < size; ++i) one[i] = "ACGT"[random_below(4)];
  for (int i = 0; i < size; ++i) other[i] = random_below(5) ? one[(i + i / 30) % size] : "ACGT"[random_below(4)];
  for (int i = 0; i <= size; ++i) cost[i][0] = cost[0][i] = i;
  for (int i = 1; i <= size; ++i)
    for (int j = 1; j <= size; ++j)
      cost[i][j] = least(cost[i - 1][j - 1] + (one[i - 1] != other[j - 1]), 1 + least(cost[i - 1][j], cost[i][j - 1]));

  for (int i = size, j = size; i > 0 || j > 0;) {
    if (i > 0 && cost[i][j] == cost[i - 1][j] + 1)
      edits[count++] = '-', --i;
    else if (j > 0 && cost[i][j] == cost[i][j - 1] + 1)
      edits[count++] = '+', --j;
    else
      edits[count++] = one[--i] == other[--j] ? '.' : 'x';
  }
  unsigned crc = ~0u;
  for (int i = 0; i < size; ++i) {
    crc ^= (unsigned char)other[i];
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
  }
  printf("%s\n%d edits, CRC %08x\n", edits, cost[size][size], ~crc);
  return 0;
}
