/* Places n queens by backtracking. Prints every tenth solution, and how many there are. */
#include "sample.h"

enum { MOST = 12 };
static char in_column[MOST], on_rising[2 * MOST], on_falling[2 * MOST];
static int columns[MOST], solutions;

static void place(int row, int size) {
  if (row == size) {
    if (solutions++ % 10 != 0) return;
    for (int each = 0; each < size; ++each) printf("%d%c", columns[each], each + 1 < size ? ' ' : '\n');
    return;
  }
  for (int column = 0; column < size; ++column) {
    if (in_column[column] || on_rising[row + column] || on_falling[row - column + size]) continue;
    in_column[column] = on_rising[row + column] = on_falling[row - column + size] = 1;
    columns[row] = column;
    place(row + 1, size);
    in_column[column] = on_rising[row + column] = on_falling[row - column + size] = 0;
  }
}

int main(int argc, char **argv) {
  place(0, size_from(argc, argv, 8, MOST));
  printf("%d solutions\n", solutions);
  return 0;
}
