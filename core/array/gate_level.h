#pragma once

#include <cstdint>

namespace seula {

/// The width of a partial sum. It holds 512 products of INT8 numbers.
constexpr int sumBits = 24;

/// What one multiply-accumulate unit (MAC) sees in two consecutive cycles. Its weight stays.
struct MacOperation {
  std::int32_t weight = 0;
  std::int32_t activationBefore = 0;
  std::int32_t activation = 0;
  std::int32_t sumBefore = 0;  // that came in from above
  std::int32_t sum = 0;
};

struct SettledMac {
  std::int32_t sum = 0;  // that goes out
  int delay = 0;         // in gates, until the last change of any of its bits, glitches included
};

/// Simulates a Baugh-Wooley array multiplier and a ripple-carry accumulator of NAND gates with equal delays.
SettledMac simulateGates(const MacOperation& operation);

}  // namespace seula
