/* Quicksort with insertion sort for short runs, and binary searches in the result. Writes both. */
#include "sample.h"

enum { MOST = 100000 };
static int keys[MOST];

static void sort(int low, int high) {
  while (high - low > 8) {
    int pivot = keys[low + (high - low) / 2], left = low, right = high;
    while (left <= right) {
      while (keys[left] < pivot) ++left;
      while (keys[right] > pivot) --right;
      if (left > right) break;
      int kept = keys[left];
      keys[left++] = keys[right];
      keys[right--] = kept;
    }
    sort(low, right);
    low = left;
  }
  for (int next = low + 1; next <= high; ++next) {
    int key = keys[next], place = next;
    for (; place > low && keys[place - 1] > key; --place) keys[place] = keys[place - 1];
    keys[place] = key;
  }
}

int main(int argc, char **argv) {
  int count = size_from(argc, argv, 1500, MOST), hits = 0;
  for (int i = 0; i < count; ++i) keys[i] = random_below(4 * count);
  sort(0, count - 1);
  for (int search = 0; search < count / 4; ++search) {
    int wanted = random_below(4 * count), low = 0, high = count - 1;
    while (low < high) {
      int middle = (low + high) / 2;
      if (keys[middle] < wanted)
        low = middle + 1;
      else
        high = middle;
    }
    hits += keys[low] == wanted;
  }
  fwrite(keys, sizeof *keys, count, stdout);
  printf("\n%d found\n", hits);
  return 0;
}
