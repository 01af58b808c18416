/* Flow past a block in a channel, by the D2Q9 lattice Boltzmann method. Prints two profiles of the speed. */
#include "sample.h"

enum { WIDE = 16, HIGH = 10, WAYS = 9 };
static const int step_x[WAYS] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, step_y[WAYS] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
static const int opposite[WAYS] = {0, 3, 4, 1, 2, 7, 8, 5, 6};
static const double weight[WAYS] = {4. / 9, 1. / 9, 1. / 9, 1. / 9, 1. / 9, 1. / 36, 1. / 36, 1. / 36, 1. / 36};
static double grids[2][HIGH][WIDE][WAYS], speed[HIGH][WIDE];
static char is_wall[HIGH][WIDE];

static void collide_and_stream(double from[HIGH][WIDE][WAYS], double to[HIGH][WIDE][WAYS], int y, int x) {
  double density = 0, u = 0, v = 0;
  for (int way = 0; way < WAYS; ++way) {
    density += from[y][x][way];
    u += step_x[way] * from[y][x][way];
    v += step_y[way] * from[y][x][way];
  }
  speed[y][x] = u = u / density + 0.004;
  v /= density;
  for (int way = 0; way < WAYS; ++way) {
    double along = 3 * (step_x[way] * u + step_y[way] * v);
    double balance = weight[way] * density * (1 + along + along * along / 2 - 1.5 * (u * u + v * v));
    double relaxed = from[y][x][way] + 1.2 * (balance - from[y][x][way]);
    int next_x = (x + step_x[way] + WIDE) % WIDE, next_y = y + step_y[way];
    if (is_wall[next_y][next_x])
      to[y][x][opposite[way]] = relaxed;
    else
      to[next_y][next_x][way] = relaxed;
  }
}

int main(int argc, char **argv) {
  int steps = size_from(argc, argv, 12, 10000);
  for (int y = 0; y < HIGH; ++y)
    for (int x = 0; x < WIDE; ++x) {
      is_wall[y][x] = y == 0 || y == HIGH - 1 || (x >= 4 && x < 6 && y >= 3 && y < 6);
      for (int way = 0; way < WAYS; ++way) grids[0][y][x][way] = weight[way];
    }
  for (int step = 0; step < steps; ++step)
    for (int y = 1; y < HIGH - 1; ++y)
      for (int x = 0; x < WIDE; ++x)
        if (!is_wall[y][x]) collide_and_stream(grids[step % 2], grids[1 - step % 2], y, x);
  for (int y = 1; y < HIGH - 1; ++y) printf("%.6f %.6f\n", speed[y][7], speed[y][13]);
  return 0;
}
