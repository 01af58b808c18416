/* Fifteen steps of conjugate gradients on a sparse, symmetric, positive definite system. */
#include <math.h>

#include "sample.h"

enum { MOST = 5000 };
static int row_start[MOST + 1], column[7 * MOST];
static double entry[7 * MOST], x[MOST], residual[MOST], direction[MOST], product[MOST];

static double dot(const double *one, const double *other, int size) {
  double sum = 0;
  for (int i = 0; i < size; ++i) sum += one[i] * other[i];
  return sum;
}

int main(int argc, char **argv) {
  static const int offsets[] = {-17, -5, -1, 0, 1, 5, 17};
  int size = size_from(argc, argv, 300, MOST), entries = 0;
  for (int row = 0; row < size; ++row) {
    for (int k = 0; k < 7; ++k) {
      int other = row + offsets[k];
      if (other < 0 || other >= size) continue;
      column[entries] = other;
      entry[entries++] = other == row ? 6.1 : -1.0 / (1 + (row + other) % 3);
    }
    row_start[row + 1] = entries;
    residual[row] = direction[row] = random_real();
  }

  double squared = dot(residual, residual, size);
  for (int step = 0; step < 15 && squared > 0; ++step) {
    for (int row = 0; row < size; ++row) {
      double sum = 0;
      for (int k = row_start[row]; k < row_start[row + 1]; ++k) sum += entry[k] * direction[column[k]];
      product[row] = sum;
    }
    double length = squared / dot(direction, product, size), before = squared;
    for (int i = 0; i < size; ++i) {
      x[i] += length * direction[i];
      residual[i] -= length * product[i];
    }
    squared = dot(residual, residual, size);
    for (int i = 0; i < size; ++i) direction[i] = residual[i] + squared / before * direction[i];
  }
  for (int i = 0; i < size; i += 10) printf("%.6f\n", x[i]);
  printf("norm %.6f, residual %.6f\n", sqrt(dot(x, x, size)), sqrt(squared));
  return 0;
}
