#pragma once

#include "core/array/chip.h"

namespace seula::test {

/// The oracle for SystolicArray: the manual's rules, one MAC and one cycle at a time.
class ScalarArray {
 public:
  ScalarArray(const ArrayDesign& design, const DelayTable& delays, ArrayTiming timing);

  std::vector<std::int64_t> multiply(const Int8Matrix& activations, const Int8Matrix& weights);

  ArrayTally tally;
  std::vector<std::int64_t> lateResults;

 private:
  /// What a MAC hands to the one below.
  struct Handed {
    std::int32_t sum = 0;
    float lateBy = 0;
  };

  /// Returns whether it warns its row.
  bool step(const MacOperation& operation, std::int64_t mac, bool isBoosted, Handed& handed);
  void runTile(const Int8Matrix& activations, const Int8Matrix& weights, std::int64_t input,
               std::int64_t output, std::vector<std::int64_t>& results);

  ArrayDesign design_;
  const DelayTable& delays_;
  ArrayTiming timing_;
};

/// Seeded numbers like a network's: this share of them is 0, and the rest are of any size.
std::vector<std::int8_t> randomCodes(std::int64_t count, double zeros, std::uint64_t seed);

/// The defaults of a campaign.
inline constexpr Technology usualTechnology{0.363, 0.01, 1.07, 1.3, 0.7, 0.45, 0.65, 0.25e-12, 0.02, 0.05};

}  // namespace seula::test
