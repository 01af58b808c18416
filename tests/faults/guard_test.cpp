#include <ATen/core/ivalue.h>  // before Catch2, whose CHECK it would replace

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "core/faults/target_memory.h"
#include "core/faults/upset_source.h"
#include "core/graph/architectures.h"

namespace seula::test {
namespace {

using Kind = Code::Kind;

/// One layer of 201 x 203 weights, so that the last codeword is not full.
TargetMemory guardedLayer(const Coding& coding, Word mask) {
  const TargetMemory plain(buildPerceptron(201, {203}, "relu", randomParameters(1)), {},
                           NumberFormat("int8"));
  return plain.guarded(coding, std::array{mask});
}

FaultSet leftAfter(const TargetMemory& memory, double rate) {
  std::vector<Region> regions;
  for (const StoredTensor& each : memory.targets())
    regions.push_back({each.words(), each.format().bits(), lowBits(each.format().bits())});
  const UpsetSource source(MemoryLayout(regions, {}), {}, 1);
  RandomStream random(1, RandomStream::Purpose::Draw, 0);
  std::vector<Upset> upsets;
  for (std::uint32_t target = 0; target < regions.size(); ++target) source.draw(target, rate, random, upsets);
  return memory.lastingFaults(upsets);
}

void checkShare(const FaultSet& faults, const auto& counts, double expected) {
  constexpr double words = 201 * 203;
  const double share = static_cast<double>(std::ranges::count_if(faults, counts)) / words;
  CAPTURE(share, expected);
  CHECK(std::abs(share - expected) <= 4 * std::sqrt(expected * (1 - expected) / words));
}

auto isWrongIn(Word bits) {
  return [bits](const Fault& fault) { return ((fault.before ^ fault.after) & bits) != 0; };
}

}  // namespace

TEST_CASE("Behind a code, masked bits go wrong at the closed form's rate, and the others at the raw one") {
  constexpr double p = 0.1;
  const double outvoted = 3 * p * p - 2 * p * p * p;
  for (const auto& [kind, residual] :
       {std::pair{Kind::Ideal, 0.0}, {Kind::Tmr, outvoted}, {Kind::Hamming, outvoted}}) {
    const FaultSet faults = leftAfter(guardedLayer({kind}, 0x40), p);
    checkShare(faults, isWrongIn(0x40), residual);
    checkShare(faults, isWrongIn(0x80), p);
  }
  // Seven copies of a bit.
  checkShare(leftAfter(guardedLayer({Kind::Bch, 1, 3}, 0x80), p), isWrongIn(0x80),
             35 * std::pow(p, 4) * std::pow(1 - p, 3) + 21 * std::pow(p, 5) * std::pow(1 - p, 2) +
                 7 * std::pow(p, 6) * (1 - p) + std::pow(p, 7));
}

TEST_CASE("Parity zeroes a value after an odd number of flips, its own bit included") {
  const TargetMemory memory = guardedLayer({Kind::Parity}, 0xC0);
  const FaultSet faults = leftAfter(memory, 0.1);
  const double odd = (1 - std::pow(0.8, 3)) / 2;
  const auto isZeroed = [](const Fault& fault) { return fault.value == 0; };
  CHECK(std::abs(static_cast<double>(std::ranges::count_if(faults, isZeroed)) / (201 * 203) - odd) < 0.01);
  const FaultSet ofCheckBit = memory.lastingFaults(std::array{Upset{.target = 1, .element = 5, .toggle = 1}});
  REQUIRE(ofCheckBit.size() == 1);
  CHECK((ofCheckBit[0].element == 5 && ofCheckBit[0].value == 0));
}

TEST_CASE("Check bits are really encoded: stuck at their own values, they change nothing") {
  for (const Kind kind : {Kind::Hamming, Kind::SecDed, Kind::Bch, Kind::Parity, Kind::Tmr}) {
    const TargetMemory memory = guardedLayer({kind}, 0xD3);
    const StoredTensor& checks = memory.targets()[1];
    std::vector<Upset> same;
    std::int64_t ones = 0;
    for (std::uint32_t element = 0; element < checks.words(); ++element)
      ones += same.emplace_back(1, element, 1, checks.wordAt(element)).toggle;
    CHECK(memory.lastingFaults(same).empty());
    CHECK(std::abs(static_cast<double>(ones) / static_cast<double>(checks.words()) - 0.5) < 0.03);
  }
}

TEST_CASE("SEC-DED spans eight INT8 values, to the tensor's last, in any order of upsets") {
  const TargetMemory memory = guardedLayer({Kind::SecDed}, 0xFF);
  CHECK(memory.targets()[1].shape() == Shape{5101, 8});
  const auto left = [&](std::vector<Upset> upsets) { return memory.lastingFaults(upsets).size(); };
  CHECK(left({{0, 8, 0, 0x80}, {0, 7, 0, 0x01}, {0, 40802, 0, 0x10}}) == 0);
  CHECK(left({{0, 15, 0, 0x80}, {0, 8, 0, 0x01}}) == 2);
  CHECK(left({{1, 40807, 0, 1}, {0, 40802, 0, 0x10}}) == 1);
}

}  // namespace seula::test
