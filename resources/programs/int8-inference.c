/* A whole small INT8 network: a convolution, pooling and two dense layers, with 32-bit sums that are
   requantised after each. Prints each image's class and logits. */
#include <stdint.h>

#include "sample.h"

enum { SIDE = 12, CHANNELS = 4, POOLED = (SIDE - 2) / 2, FEATURES = CHANNELS * POOLED * POOLED, HIDDEN = 16, CLASSES = 5 };
static int8_t kernels[CHANNELS * 9], first[HIDDEN * FEATURES], second[CLASSES * HIDDEN], image[SIDE * SIDE];
static int8_t features[FEATURES], hidden[HIDDEN], logits[CLASSES];

static void draw(int8_t *codes, int count) {
  for (int i = 0; i < count; ++i) codes[i] = (int)random_below(255) - 127;
}

static int8_t requantise(int32_t sum, int32_t multiplier, int least) {
  int32_t code = (int32_t)(((int64_t)sum * multiplier + (1 << 19)) >> 20);
  return code < least ? least : code > 127 ? 127 : code;
}

static void dense(const int8_t *weights, const int8_t *input, int inputs, int8_t *output, int outputs, int least) {
  for (int row = 0; row < outputs; ++row) {
    int32_t sum = 0;
    for (int i = 0; i < inputs; ++i) sum += weights[row * inputs + i] * input[i];
    output[row] = requantise(sum, 15000 / (4 + inputs / 16), least);
  }
}

static int8_t convolve_and_pool(int channel, int y, int x) {
  int8_t most = 0;
  for (int corner = 0; corner < 4; ++corner) {
    int32_t sum = 0;
    for (int row = 0; row < 3; ++row)
      for (int column = 0; column < 3; ++column)
        sum += kernels[9 * channel + 3 * row + column] * image[(2 * y + corner / 2 + row) * SIDE + 2 * x + corner % 2 + column];
    int8_t code = requantise(sum, 3000, 0);
    if (code > most) most = code;
  }
  return most;
}

int main(int argc, char **argv) {
  int images = size_from(argc, argv, 5, 100000);
  draw(kernels, sizeof kernels);
  draw(first, sizeof first);
  draw(second, sizeof second);
  for (; images > 0; --images) {
    int best = 0;
    draw(image, sizeof image);
    for (int i = 0; i < FEATURES; ++i) features[i] = convolve_and_pool(i / (POOLED * POOLED), i / POOLED % POOLED, i % POOLED);
    dense(first, features, FEATURES, hidden, HIDDEN, 0);
    dense(second, hidden, HIDDEN, logits, CLASSES, -127);
    for (int i = 0; i < CLASSES; ++i) {
      printf("%d ", logits[i]);
      if (logits[i] > logits[best]) best = i;
    }
    printf("-> %d\n", best);
  }
  return 0;
}
