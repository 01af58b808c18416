/* Six rounds of k-means on noisy clusters. Prints the centres and their sizes. */
#include "sample.h"

enum { MOST = 20000, AXES = 6, CLUSTERS = 6 };
static float points[MOST][AXES], centres[CLUSTERS][AXES], sums[CLUSTERS][AXES];
static int sizes[CLUSTERS];

static int nearest_to(const float *point) {
  int nearest = 0;
  float least = 1e30f;
  for (int cluster = 0; cluster < CLUSTERS; ++cluster) {
    float distance = 0;
    for (int axis = 0; axis < AXES; ++axis)
      distance += (point[axis] - centres[cluster][axis]) * (point[axis] - centres[cluster][axis]);
    if (distance < least) least = distance, nearest = cluster;
  }
  return nearest;
}

int main(int argc, char **argv) {
  int count = size_from(argc, argv, 150, MOST);
  for (int i = 0; i < count; ++i)
    for (int axis = 0; axis < AXES; ++axis) {
      points[i][axis] = random_real() + (i % CLUSTERS == axis);
      if (i < CLUSTERS) centres[i][axis] = points[i][axis];
    }
  for (int round = 0; round < 6; ++round) {
    for (int cluster = 0; cluster < CLUSTERS; ++cluster) sizes[cluster] = 0;
    for (int i = 0; i < count; ++i) {
      int cluster = nearest_to(points[i]);
      ++sizes[cluster];
      for (int axis = 0; axis < AXES; ++axis) sums[cluster][axis] += points[i][axis];
    }
    for (int cluster = 0; cluster < CLUSTERS; ++cluster)
      for (int axis = 0; sizes[cluster] > 0 && axis < AXES; ++axis) {
        centres[cluster][axis] = sums[cluster][axis] / sizes[cluster];
        sums[cluster][axis] = 0;
      }
  }
  for (int cluster = 0; cluster < CLUSTERS; ++cluster) {
    for (int axis = 0; axis < AXES; ++axis) printf("%.4f ", centres[cluster][axis]);
    printf("(%d)\n", sizes[cluster]);
  }
  return 0;
}
