#include <hwy/highway.h>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <random>

#include "tests/array/scalar_array.h"

namespace seula::test {
namespace {

using Catch::Approx;
using Codes = std::vector<std::int8_t>;
using Sums = std::vector<std::int64_t>;
using enum Mitigation;

/// One column in which every operation that changes anything takes its MAC's whole slowness.
struct Column {
  Column(Mitigation mitigation, const std::vector<float>& slowness, const std::vector<float>& boosted = {})
      : array({std::ssize(slowness), 1, 0.5F, 2}, even, {mitigation, slowness, boosted}) {}

  Sums multiply(const Codes& activations, const Codes& weights) {
    const std::int64_t rows = std::ssize(weights);
    return array.multiply({activations, std::ssize(activations) / rows, rows}, {weights, rows, 1});
  }

  DelayTable even{std::vector(DelayClass::count, 1.0)};
  SystolicArray array;
};

}  // namespace

TEST_CASE("Without timing errors the array multiplies integer matrices bit for bit") {
  const auto [rows, columns] =
      GENERATE(std::pair{256, 256}, std::pair{7, 19}, std::pair{1, 1}, std::pair{512, 3});
  const ArrayDesign design{rows, columns, 0.5F, 64};
  const Codes inputs = randomCodes(std::int64_t{21} * 600, 0.3, rows);
  const Codes stored = randomCodes(std::int64_t{600} * 270, 0, columns);
  const Int8Matrix activations{inputs, 21, 600};
  const Int8Matrix weights{stored, 600, 270};
  Sums expected(activations.rows * weights.columns);
  for (std::int64_t cell = 0; cell < std::ssize(expected); ++cell) {
    for (std::int64_t input = 0; input < weights.rows; ++input)
      expected[cell] += std::int64_t{activations.at(cell / 270, input)} * weights.at(input, cell % 270);
  }
  for (const Mitigation mitigation : {None, TeDrop, Mrff, Boost}) {
    SystolicArray array(design, DelayTable::fitted(),
                        Chip(usualTechnology, design, 1, 0).timingAt({0.45, 1, mitigation}));
    CHECK((array.multiply(activations, weights) == expected));
    CHECK(array.tally().operations == std::int64_t{21} * 600 * 270);
    CHECK(array.tally().detected + array.tally().undetected + array.tally().boostedOperations == 0);
  }
}

TEST_CASE("The largest sums fit the accumulator") {
  Column column(None, std::vector(512, 0.0F));
  CHECK(column.multiply(Codes(512, -127), Codes(512, 127)) == Sums{-8'258'048});
}

TEST_CASE("Without mitigation, a late MAC keeps its top bits from the cycle before") {
  // 3 x 85 = 0b11111111 has had time for 8 / 1.25 bits: 63. Below, 2 x 1 is added. Then nothing changes.
  Column column(None, {1.25F, 0.9F});
  CHECK(column.multiply({85, 1, 85, 1}, {3, 2}) == Sums{65, 257});
  CHECK(column.array.tally() == ArrayTally{.operations = 4, .undetected = 1, .cycles = 3});
  CHECK(column.array.lateResults() == Sums{1, 0});
  // From 0 to -1, all 24 bits change, and 19 of them in time.
  CHECK(Column(None, {1.25F}).multiply({-1}, {1}) == Sums{(1 << 19) - 1});
}

TEST_CASE("TE-Drop drops the product after a detected late one, and misses a later one") {
  // The second MAC would be far too late, but gives its cycle to the first.
  Column column(TeDrop, {1.4F, 9, 1.2F});
  CHECK(column.multiply({10, 10, 10}, {1, 2, 4}) == Sums{50});
  CHECK(column.array.tally() == ArrayTally{.operations = 3, .detected = 2, .cycles = 3});
  // 15 has had time for 4 / 1.6 bits.
  Column missed(TeDrop, {1.6F, 0.5F});
  CHECK(missed.multiply({15, 100}, {1, 1}) == Sums{103});
  CHECK(missed.array.tally().undetected == 1);
}

TEST_CASE("MRFF forwards a late sum, until the lateness adds up to more than its window") {
  Column recovers(Mrff, {1.25F, 0.875F, 0.5F, 1});
  CHECK(recovers.multiply({1, 2, 4, 8}, {1, 1, 1, 1}) == Sums{15});
  CHECK(recovers.array.lateResults() == Sums{1, 1, 0, 0});
  // The second arrives at 1.625. It had 0.625 of its 1.25 periods, so half of the 8 bits of 255.
  Column fails(Mrff, {1.375F, 1.25F});
  CHECK(fails.multiply({1, 127}, {1, 2}) == Sums{15});
  CHECK(fails.array.tally() == ArrayTally{.operations = 2, .detected = 1, .undetected = 1, .cycles = 2});
}

TEST_CASE("Boost follows a warning, lasts while it is needed, and then ends") {
  // Cycle 0 warns. 1 needs its boost, and so 2 and 3 get one too. 4 is plain, 5 warns, and 6 is boosted.
  Column column(Boost, {1.375F}, {0.5F});
  CHECK(column.multiply({1, 2, 2, 2, 2, 3, 4}, {1}) == Sums{1, 2, 2, 2, 2, 3, 4});
  CHECK(
      column.array.tally() ==
      ArrayTally{.operations = 7, .detected = 2, .cycles = 7, .boostedOperations = 4, .boostedRowCycles = 4});
  for (const float noWarning : {1.125F, 2.0F}) {
    Column other(Boost, {noWarning}, {0.5F});
    other.multiply({1, 2, 3}, {1});
    CHECK(other.array.tally().boostedOperations == 0);
  }
}

TEST_CASE("The vectorised array equals the scalar oracle on every instruction set") {
  const std::uint64_t seed = GENERATE(1, 2, 3, 4, 5, 6);
  std::mt19937_64 random(seed);
  const auto upTo = [&](std::int64_t most) { return static_cast<std::int64_t>(1 + random() % most); };
  const ArrayDesign design{upTo(60), upTo(70), 0.1F * static_cast<float>(upTo(8)), static_cast<int>(upTo(9))};
  const std::int64_t inputs = upTo(90);
  const Codes values = randomCodes(300 * inputs, 0.5, seed);
  const Codes stored = randomCodes(inputs * upTo(90), 0.05, seed + 100);
  const Int8Matrix activations{values, 300, inputs};
  const Int8Matrix weights{stored, inputs, std::ssize(stored) / inputs};
  for (const Mitigation mitigation : {None, TeDrop, Mrff, Boost}) {
    const ArrayTiming timing = Chip(usualTechnology, design, seed, 0)
                                   .timingAt({0.45, 2.2 + 0.3 * static_cast<double>(seed), mitigation});
    ScalarArray oracle(design, DelayTable::fitted(), timing);
    const Sums expected = oracle.multiply(activations, weights);
    CHECK(oracle.tally.undetected > 0);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      CAPTURE(seed, mitigation, hwy::TargetName(target));
      hwy::SetSupportedTargetsForTest(target);
      SystolicArray array(design, DelayTable::fitted(), timing);
      CHECK((array.multiply(activations, weights) == expected));
      CHECK(array.tally() == oracle.tally);
      CHECK((array.lateResults() == oracle.lateResults));
    }
    hwy::SetSupportedTargetsForTest(0);
  }
}

TEST_CASE("The gates compute a MAC, and a carry takes two of them a bit") {
  for (const MacOperation& operation : randomOperations(2000, 7))
    REQUIRE(simulateGates(operation).sum == operation.sum + operation.weight * operation.activation);
  CHECK(simulateGates({-128, 127, -128, 5, 0}).sum == 16384);
  CHECK(simulateGates({5, 3, 3, 9, 9}).delay == 0);
  // The product is 1. A sum that goes from 0b0110 to 0b0111 sends a carry through its ones.
  const auto rippleTo = [](int bit) {
    return simulateGates({1, 1, 1, (1 << bit) - 2, (1 << bit) - 1}).delay;
  };
  CHECK(rippleTo(20) - rippleTo(5) == 2 * 15);
}

TEST_CASE("The delay table agrees with the gates on operands that it was not fitted to") {
  const DelayAgreement agreement = agreementOn(randomOperations(20'000, 1));
  CHECK(agreement.rSquared > 0.85);
  CHECK(agreement.meanError < 0.08);
  for (const DelayAgreement::Lateness& at : agreement.lateness)
    CHECK(at.byTable == Approx(at.byGates).margin(0.1));
}

TEST_CASE("Delay follows the alpha-power law above the threshold, and a chip's clock its slowest MAC") {
  const Technology& usual = usualTechnology;
  CHECK(usual.delay(1.2, 0.363) / usual.delay(1, 0.363) == Approx(1.2 * std::pow(0.637 / 0.837, 1.07)));
  const ArrayDesign design{16, 16};
  const auto slowest = [&](std::uint64_t chip, const ArrayPoint& point) {
    return std::ranges::max(Chip(usual, design, 1, chip).timingAt(point).slowness);
  };
  CHECK(slowest(0, {0.45, 1}) == 1);
  CHECK(slowest(3, {0.45, 2.5}) == 2.5F);
  CHECK(slowest(0, {0.44, 1}) > 1);
  CHECK(slowest(0, {0.4, 1}) != slowest(1, {0.4, 1}));
}

TEST_CASE("Energy is the operations' at the square of the voltage, and the leakage over the cycles") {
  const Technology simple{0.3, 0, 1, 1, 1, 1, 0.75, 2, 0.5, 0.25};
  const Chip chip(simple, {4, 8}, 1, 0);
  const Energy plain = chip.energyOf({.operations = 100, .cycles = 10}, {0.5, 2, None});
  CHECK(plain.leakage == Approx(2 * 0.5 * 0.5 / 2 * 32 * 10));
  CHECK(plain.total == Approx(100 * 2 * 0.25 + 80));
  const Energy boosted = chip.energyOf({100, 0, 0, 10, 16, 2}, {0.5, 2, Boost});
  CHECK(boosted.boost == Approx(16 * 2.5 * (0.5625 - 0.25) + 0.5 * 0.25 * 2 * 8));
  CHECK(boosted.total == Approx(100 * 2.5 * 0.25 + 80 + boosted.boost));
}

}  // namespace seula::test
