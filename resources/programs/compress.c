/* LZ77 with hash chains, on a text of random words. Writes the compressed bytes. */
#include "sample.h"

enum { MOST = 60000, HASHES = 1024, LONGEST = 18, WINDOW = 4095 };
static unsigned char text[MOST + 32], packed[2 * MOST];
static int newest[HASHES], earlier[MOST];

static int hash_at(int place) { return (text[place] * 961 + text[place + 1] * 31 + text[place + 2]) % HASHES; }

static int longest_match(int place, int size, int *distance) {
  int best = 0, tries = 16;
  for (int other = newest[hash_at(place)] - 1; other >= 0 && place - other <= WINDOW && tries-- > 0;
       other = earlier[other] - 1) {
    int length = 0;
    while (length < LONGEST && place + length < size && text[other + length] == text[place + length]) ++length;
    if (length > best) best = length, *distance = place - other;
  }
  return best;
}

int main(int argc, char **argv) {
  static const char *words[] = {"bit ", "flip ", "weight ", "layer ", "the ", "of ", "silent ", "error. ", "a "};
  int size = size_from(argc, argv, 6000, MOST), length = 0, flags = 0;
  for (int filled = 0; filled < size;)
    for (const char *letter = words[random_below(9)]; *letter; ++letter) text[filled++] = *letter;

  for (int place = 0, token = 0; place < size; ++token) {
    int distance = 0, match = longest_match(place, size, &distance);
    if (token % 8 == 0) flags = length++;
    if (match >= 3) {
      packed[flags] |= 1 << token % 8;
      packed[length++] = distance >> 4;
      packed[length++] = (distance & 15) << 4 | (match - 3);
    } else {
      packed[length++] = text[place];
      match = 1;
    }
    for (; match > 0; --match, ++place) {
      earlier[place] = newest[hash_at(place)];
      newest[hash_at(place)] = place + 1;
    }
  }
  fwrite(packed, 1, length, stdout);
  return 0;
}
