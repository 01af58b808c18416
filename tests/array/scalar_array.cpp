#include "tests/array/scalar_array.h"

#include <algorithm>
#include <random>
#include <utility>

namespace seula::test {
namespace {

std::int32_t wrapped(std::int32_t sum) { return sum << (32 - sumBits) >> (32 - sumBits); }

std::int32_t latched(std::int32_t sum, std::int32_t before, float shareOfDelay) {
  const int highest = std::bit_width(static_cast<std::uint32_t>(sum ^ before) & ((1U << sumBits) - 1));
  const std::int32_t settled = (1 << static_cast<int>(static_cast<float>(highest) * shareOfDelay)) - 1;
  return wrapped((sum & settled) | (before & ~settled));
}

}  // namespace

ScalarArray::ScalarArray(const ArrayDesign& design, const DelayTable& delays, ArrayTiming timing)
    : lateResults(design.macs()), design_(design), delays_(delays), timing_(std::move(timing)) {}

bool ScalarArray::step(const MacOperation& operation, std::int64_t mac, bool isBoosted, Handed& handed) {
  const float borrowed = std::exchange(handed.lateBy, 0);
  ++tally.operations;
  tally.boostedOperations += isBoosted ? 1 : 0;
  if (timing_.mitigation == Mitigation::TeDrop && borrowed > 0) return false;

  handed.sum = wrapped(operation.sum + operation.weight * operation.activation);
  const float share = delays_.shareOf(operation);
  const float delay = share * (isBoosted ? timing_.boostedSlowness : timing_.slowness)[mac];
  const float arrival = borrowed + delay;
  const float warning = 1 + design_.window / 2;
  const bool needsItsBoost = isBoosted && share * timing_.slowness[mac] > warning;
  if (arrival <= 1) return needsItsBoost;

  ++lateResults[mac];
  if (timing_.mitigation != Mitigation::None && arrival <= 1 + design_.window) {
    ++tally.detected;
    handed.lateBy = arrival - 1;
    return isBoosted ? needsItsBoost : arrival > warning;
  }
  ++tally.undetected;
  const std::int32_t before = operation.sumBefore + operation.weight * operation.activationBefore;
  handed.sum = latched(handed.sum, before, (1 - borrowed) / delay);
  return needsItsBoost;
}

void ScalarArray::runTile(const Int8Matrix& activations, const Int8Matrix& weights, std::int64_t input,
                          std::int64_t output, std::vector<std::int64_t>& results) {
  const std::int64_t rows = std::min(design_.rows, weights.rows - input);
  const std::int64_t columns = std::min(design_.columns, weights.columns - output);
  std::vector<std::int32_t> sumsBefore(rows * columns);
  std::vector<int> boostLeft(rows);
  tally.cycles += activations.rows + rows + columns - 2;
  for (std::int64_t cycle = 0; cycle < activations.rows; ++cycle) {
    std::vector<Handed> handed(columns);
    for (std::int64_t row = 0; row < rows; ++row) {
      const bool isBoosted = boostLeft[row] > 0;
      const std::int32_t before = cycle > 0 ? activations.at(cycle - 1, input + row) : 0;
      const std::int32_t activation = activations.at(cycle, input + row);
      bool warned = false;
      for (std::int64_t column = 0; column < columns; ++column) {
        const std::int32_t sum = handed[column].sum;
        const MacOperation operation{weights.at(input + row, output + column), before, activation,
                                     std::exchange(sumsBefore[row * columns + column], sum), sum};
        warned |= step(operation, row * design_.columns + column, isBoosted, handed[column]);
      }
      tally.boostedRowCycles += isBoosted ? 1 : 0;
      boostLeft[row] =
          warned && timing_.mitigation == Mitigation::Boost ? design_.boostCycles : boostLeft[row] - 1;
    }
    for (std::int64_t column = 0; column < columns; ++column)
      results[cycle * weights.columns + output + column] += handed[column].sum;
  }
}

std::vector<std::int64_t> ScalarArray::multiply(const Int8Matrix& activations, const Int8Matrix& weights) {
  std::vector<std::int64_t> results(activations.rows * weights.columns);
  for (std::int64_t input = 0; input < weights.rows; input += design_.rows) {
    for (std::int64_t output = 0; output < weights.columns; output += design_.columns)
      runTile(activations, weights, input, output, results);
  }
  return results;
}

std::vector<std::int8_t> randomCodes(std::int64_t count, double zeros, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::vector<std::int8_t> codes(count);
  for (std::int8_t& code : codes) {
    if (std::generate_canonical<double, 32>(random) < zeros) continue;
    code = static_cast<std::int8_t>(random());
    code >>= random() % 3;
  }
  return codes;
}

}  // namespace seula::test
