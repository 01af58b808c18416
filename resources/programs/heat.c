/* Heat in a plate with holes, by Jacobi steps, and then a dense system by Gaussian elimination. */
#include <math.h>

#include "sample.h"

enum { SIDE = 20, UNKNOWNS = 24 };
static double plates[2][SIDE][SIDE], matrix[UNKNOWNS][UNKNOWNS + 1];
static char is_hole[SIDE][SIDE];

static void eliminate(void) {
  for (int k = 0; k < UNKNOWNS; ++k) {
    int pivot = k;
    for (int row = k + 1; row < UNKNOWNS; ++row)
      if (fabs(matrix[row][k]) > fabs(matrix[pivot][k])) pivot = row;
    for (int column = k; column <= UNKNOWNS; ++column) {
      double kept = matrix[k][column];
      matrix[k][column] = matrix[pivot][column];
      matrix[pivot][column] = kept;
    }
    for (int row = 0; row < UNKNOWNS; ++row) {
      double factor = matrix[row][k] / matrix[k][k];
      for (int column = k; row != k && column <= UNKNOWNS; ++column) matrix[row][column] -= factor * matrix[k][column];
    }
  }
}

int main(int argc, char **argv) {
  int steps = size_from(argc, argv, 30, 100000);
  for (int y = 0; y < SIDE; ++y)
    for (int x = 0; x < SIDE; ++x) {
      is_hole[y][x] = random_below(16) == 0;
      plates[0][y][x] = plates[1][y][x] = y == 0 ? 10 : random_real();
    }
  for (int step = 0; step < steps; ++step) {
    double(*from)[SIDE] = plates[step % 2], (*to)[SIDE] = plates[1 - step % 2];
    for (int y = 1; y < SIDE - 1; ++y)
      for (int x = 1; x < SIDE - 1; ++x)
        if (!is_hole[y][x]) to[y][x] = 0.25 * (from[y - 1][x] + from[y + 1][x] + from[y][x - 1] + from[y][x + 1]);
  }
  for (int y = 1; y < SIDE - 1; ++y) printf("%.5f\n", plates[steps % 2][y][y]);

  for (int row = 0; row < UNKNOWNS; ++row)
    for (int column = 0; column <= UNKNOWNS; ++column) matrix[row][column] = random_real();
  eliminate();
  for (int row = 0; row < UNKNOWNS; ++row) printf("%.5f\n", matrix[row][UNKNOWNS] / matrix[row][row]);
  return 0;
}
