#pragma once

#include <bit>
#include <span>
#include <vector>

#include "core/array/gate_level.h"

namespace seula {

/// The bits up to the highest 1 of an INT8 number in two's complement: 0 for zero, and 8 if it is negative.
inline int operandWidth(std::int32_t operand) { return std::bit_width(static_cast<std::uint8_t>(operand)); }

/// The operations that share a delay. Both widths are 0 if the activation stays, since the multiplier then
/// rests.
struct DelayClass {
  static constexpr int widths = 9;
  static constexpr int chains = sumBits + 1;
  static constexpr int count = widths * widths * chains;

  int activationBits = 0;
  int weightBits = 0;
  int carryBits = 0;  // the top bits in which the incoming sum and the product differ, and so pass a carry on

  static DelayClass of(const MacOperation& operation);
  static DelayClass numbered(int number) {
    return {number / chains / widths, number / chains % widths, number % chains};
  }
  int number() const { return (activationBits * widths + weightBits) * chains + carryBits; }
};

/// The fast delay model: a delay for each class, in any unit.
class DelayTable {
 public:
  /// By DelayClass::number(). None is negative, and one at least is positive.
  explicit DelayTable(std::vector<double> delays);
  /// The mean of simulateGates() in each class, on random operands like a network's.
  static const DelayTable& fitted();

  const std::vector<double>& delays() const { return delays_; }
  double longest() const { return longest_; }
  /// The delays over the longest, as the array uses them.
  const std::vector<float>& shares() const { return shares_; }
  /// As such a share. It is 0 if no input changes.
  float shareOf(const MacOperation& operation) const;

 private:
  std::vector<double> delays_;
  double longest_;
  std::vector<float> shares_;
};

/// Weights, activations and sums of many sizes, as DelayTable::fitted() takes them from the seed 0.
std::vector<MacOperation> randomOperations(std::int64_t count, std::uint64_t seed);

/// How the fitted table agrees with the gates.
struct DelayAgreement {
  /// The shares of the operations that a MAC finishes late, if the period is this share of the longest delay.
  struct Lateness {
    double period = 0;
    double byGates = 0;
    double byTable = 0;
    double sameVerdict = 0;
  };

  std::int64_t operations = 0;
  double rSquared = 0;
  double meanError = 0;  // absolute, as a share of the longest delay
  std::vector<Lateness> lateness;
};
DelayAgreement agreementOn(std::span<const MacOperation> operations);

}  // namespace seula
