/* For each query, the eight nearest of many feature vectors, with their distances. */
#include <math.h>

#include "sample.h"

enum { MOST = 5000, FEATURES = 16, QUERIES = 16, KEPT = 8 };
static float items[MOST][FEATURES], query[FEATURES];

static void draw(float *vector) {
  float squares = 0;
  for (int i = 0; i < FEATURES; ++i) vector[i] = random_real(), squares += vector[i] * vector[i];
  for (int i = 0; i < FEATURES; ++i) vector[i] /= sqrtf(squares);
}

int main(int argc, char **argv) {
  int count = size_from(argc, argv, 120, MOST);
  for (int item = 0; item < count; ++item) draw(items[item]);
  for (int round = 0; round < QUERIES; ++round) {
    float distances[KEPT + 1];
    int nearest[KEPT + 1], found = 0;
    draw(query);
    for (int item = 0; item < count; ++item) {
      float distance = 0;
      for (int i = 0; i < FEATURES; ++i) distance += fabsf(items[item][i] - query[i]);
      int rank = found;
      for (; rank > 0 && distances[rank - 1] > distance; --rank) {
        distances[rank] = distances[rank - 1];
        nearest[rank] = nearest[rank - 1];
      }
      distances[rank] = distance;
      nearest[rank] = item;
      if (found < KEPT) ++found;
    }
    for (int rank = 0; rank < found; ++rank) printf("%d:%d ", nearest[rank], (int)(1000 * distances[rank]));
    printf("\n");
  }
  return 0;
}
