#include "core/array/gate_level.h"

#include <algorithm>
#include <array>
#include <bit>

namespace seula {
namespace {

constexpr int operandBits = 8;
constexpr int productBits = 2 * operandBits;

/// A net's whole history, so that one pass over the gates simulates all times. Bit t is its value after t - 1
/// gate delays, and bit 0 that of the cycle before. The longest path is shorter than these 128.
struct Wave {
  std::uint64_t early = 0;
  std::uint64_t late = 0;

  static Wave ofInput(std::int32_t before, std::int32_t now, int bit) {
    const std::uint64_t steady = (now >> bit & 1) != 0 ? ~std::uint64_t{0} : 0;
    return {steady << 1 | static_cast<std::uint64_t>(before >> bit & 1), steady};
  }

  std::uint32_t last() const { return late >> 63; }
  /// The gate delays until it holds its last value for good.
  int settles() const {
    const std::uint64_t steady = -std::uint64_t{last()};
    const int width = late != steady ? 64 + std::bit_width(late ^ steady) : std::bit_width(early ^ steady);
    return std::max(0, width - 1);
  }
};

constexpr Wave one{~std::uint64_t{0}, ~std::uint64_t{0}};

Wave nand(Wave first, Wave second) {
  const std::uint64_t early = ~(first.early & second.early);
  return {early << 1 | (early & 1), ~(first.late & second.late) << 1 | early >> 63};
}

/// The full adder of nine gates. Leaves the sum in `bit`, and returns the carry.
Wave add(Wave& bit, Wave other, Wave carry) {
  const Wave notBoth = nand(bit, other);
  const Wave differ = nand(nand(bit, notBoth), nand(other, notBoth));
  const Wave notPassed = nand(differ, carry);
  bit = nand(nand(differ, notPassed), nand(carry, notPassed));
  return nand(notBoth, notPassed);
}

using Product = std::array<Wave, productBits>;

Product multiply(const MacOperation& operation) {
  const auto partial = [&](int row, int column) {
    const Wave inverted = nand(Wave::ofInput(operation.activationBefore, operation.activation, row),
                               Wave::ofInput(operation.weight, operation.weight, column));
    const bool hasOneSign = (row == operandBits - 1) != (column == operandBits - 1);
    return hasOneSign ? inverted : nand(inverted, inverted);
  };
  Product sums{};
  Product carries{};
  for (int column = 0; column < operandBits; ++column) sums[column] = partial(0, column);
  sums[operandBits] = sums.back() = one;  // they make up for the inverted terms
  for (int row = 1; row < operandBits; ++row) {
    Product next{};
    for (int bit = row; bit < row + operandBits; ++bit)
      next[bit + 1] = add(sums[bit], partial(row, bit - row), carries[bit]);
    carries = next;
  }
  Wave carry;
  for (int bit = operandBits; bit < productBits; ++bit) carry = add(sums[bit], carries[bit], carry);
  return sums;
}

}  // namespace

SettledMac simulateGates(const MacOperation& operation) {
  const Product product = multiply(operation);
  std::uint32_t word = 0;
  int delay = 0;
  Wave carry;
  for (int bit = 0; bit < sumBits; ++bit) {
    Wave sum = Wave::ofInput(operation.sumBefore, operation.sum, bit);
    carry = add(sum, product[std::min(bit, productBits - 1)], carry);
    word |= sum.last() << (bit + 32 - sumBits);
    delay = std::max(delay, sum.settles());
  }
  return {static_cast<std::int32_t>(word) >> (32 - sumBits), delay};
}

}  // namespace seula
