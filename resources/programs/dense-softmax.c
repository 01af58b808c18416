/* Two dense layers and a softmax, in float32. Prints each sample's class and its probability. */
#include <math.h>

#include "sample.h"

enum { INPUTS = 48, HIDDEN = 24, CLASSES = 10 };

static float *random_vector(int count, float scale) {
  float *vector = malloc(count * sizeof *vector);
  for (int i = 0; i < count; ++i) vector[i] = scale * random_real();
  return vector;
}

__attribute__((noinline)) static void dense(const float *weights, const float *input, int inputs, float *output,
                                            int outputs) {
  for (int row = 0; row < outputs; ++row, weights += inputs + 1) {
    float sum = weights[inputs];
    for (int i = 0; i < inputs; ++i) sum += weights[i] * input[i];
    output[row] = sum;
  }
}

int main(int argc, char **argv) {
  int samples = size_from(argc, argv, 20, 100000);
  float *first = random_vector(HIDDEN * (INPUTS + 1), 0.4f), *second = random_vector(CLASSES * (HIDDEN + 1), 0.8f);
  for (int sample = 0; sample < samples; ++sample) {
    float hidden[HIDDEN], logits[CLASSES], total = 0, *input = random_vector(INPUTS, 1);
    int best = 0;
    dense(first, input, INPUTS, hidden, HIDDEN);
    for (int i = 0; i < HIDDEN; ++i) hidden[i] = hidden[i] > 0 ? hidden[i] : 0.1f * hidden[i];
    dense(second, hidden, HIDDEN, logits, CLASSES);
    for (int i = 1; i < CLASSES; ++i)
      if (logits[i] > logits[best]) best = i;
    for (int i = 0; i < CLASSES; ++i) total += expf(logits[i] - logits[best]);
    printf("%d %.4f\n", best, 1 / total);
    free(input);
  }
  return 0;
}
