/* The radix-2 Fourier transform of a noisy chord, of 2^size samples. Prints the power in 32 bands. */
#include <math.h>

#include "sample.h"

enum { MOST_BITS = 16, BANDS = 32 };
static double real[1 << MOST_BITS], imaginary[1 << MOST_BITS];

int main(int argc, char **argv) {
  int bits = size_from(argc, argv, 10, MOST_BITS), count = 1 << bits;
  for (int i = 0; i < count; ++i) {
    int reversed = 0;
    for (int bit = 0; bit < bits; ++bit) reversed |= (i >> bit & 1) << (bits - 1 - bit);
    real[reversed] = (i % 16 < 8) + (i % 6) * 0.2 + 0.3 * random_real();
  }
  for (int half = 1; half < count; half *= 2) {
    double turn_real = cos(M_PI / half), turn_imaginary = -sin(M_PI / half);
    for (int first = 0; first < count; first += 2 * half) {
      double c = 1, s = 0;
      for (int even = first, odd = first + half; even < first + half; ++even, ++odd) {
        double a = c * real[odd] - s * imaginary[odd], b = c * imaginary[odd] + s * real[odd];
        real[odd] = real[even] - a;
        imaginary[odd] = imaginary[even] - b;
        real[even] += a;
        imaginary[even] += b;
        double next = c * turn_real - s * turn_imaginary;
        s = c * turn_imaginary + s * turn_real;
        c = next;
      }
    }
  }
  for (int band = 0; band < BANDS; ++band) {
    double power = 0;
    for (int i = band * count / BANDS; i < (band + 1) * count / BANDS; ++i)
      power += real[i] * real[i] + imaginary[i] * imaginary[i];
    printf("%.5f\n", sqrt(power / count));
  }
  return 0;
}
