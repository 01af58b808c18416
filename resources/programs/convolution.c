/* A 3x3 convolution with padding, ReLU and max pooling, in float32. Prints each channel's mean and peak. */
#include "sample.h"

enum { MOST = 128, INPUTS = 3, OUTPUTS = 6 };
static float image[INPUTS][MOST][MOST], kernel[OUTPUTS][INPUTS][3][3], plane[MOST][MOST];

static float respond(int output, int y, int x, int side) {
  float sum = 0.1f;
  for (int input = 0; input < INPUTS; ++input)
    for (int dy = -1; dy <= 1; ++dy)
      for (int dx = -1; dx <= 1; ++dx)
        if (y + dy >= 0 && y + dy < side && x + dx >= 0 && x + dx < side)
          sum += image[input][y + dy][x + dx] * kernel[output][input][dy + 1][dx + 1];
  return sum > 0 ? sum : 0;
}

int main(int argc, char **argv) {
  int side = size_from(argc, argv, 12, MOST);
  for (int input = 0; input < INPUTS; ++input) {
    for (int i = 0; i < side * side; ++i) image[input][i / side][i % side] = random_real();
    for (int i = 0; i < 9 * OUTPUTS; ++i) kernel[i / 9][input][i / 3 % 3][i % 3] = random_real() / 3;
  }
  for (int output = 0; output < OUTPUTS; ++output) {
    float sum = 0, peak = 0;
    for (int y = 0; y < side; ++y)
      for (int x = 0; x < side; ++x) plane[y][x] = respond(output, y, x, side);
    for (int y = 0; y + 1 < side; y += 2)
      for (int x = 0; x + 1 < side; x += 2) {
        float pooled = 0;
        for (int corner = 0; corner < 4; ++corner)
          if (plane[y + corner / 2][x + corner % 2] > pooled) pooled = plane[y + corner / 2][x + corner % 2];
        sum += pooled;
        if (pooled > peak) peak = pooled;
      }
    printf("%.5f %.5f\n", sum / (side / 2 * (side / 2)), peak);
  }
  return 0;
}
