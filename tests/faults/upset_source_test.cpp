#include "core/faults/upset_source.h"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>
#include <ranges>
#include <set>

namespace seula {
namespace {

std::vector<Upset> drawn(const UpsetSource& source, double rate, std::uint64_t number) {
  RandomStream random(1, RandomStream::Purpose::Draw, number);
  std::vector<Upset> upsets;
  for (std::uint32_t target = 0; target < source.layout().regions().size(); ++target)
    source.draw(target, rate, random, upsets);
  return upsets;
}

std::vector<Location> bitsOf(const std::vector<Upset>& upsets) {
  std::vector<Location> bits;
  for (const Upset& upset : upsets) {
    for (const int bit : positionsOf(upset.bitsHit())) bits.push_back({upset.target, upset.element, bit});
  }
  return bits;
}

std::set<Address> addressesOfEvent(FaultModel model, Location start) {
  const UpsetSource source({{{64, 8, 0xFF}}, {}}, model, 1);
  RandomStream random(1, RandomStream::Purpose::Event, 0);
  std::set<Address> addresses;
  for (const Location& bit : bitsOf(source.event(start, random)))
    addresses.insert(source.layout().addressOf(bit));
  return addresses;
}

}  // namespace

TEST_CASE("Each tensor starts an entry, and each bit has an address of its own") {
  const MemoryLayout layout({{9, 32, lowBits(32)}, {40, 7, lowBits(7)}, {3, 4, 0b1010}}, {});
  CHECK(layout.addressOf({0, 3, 30}) == Address{0, 1, 62});
  CHECK(layout.addressOf({0, 8, 0}) == Address{1, 0, 0});
  CHECK(layout.addressOf({1, 9, 6}) == Address{2, 1, 6});  // nine values of 7 bits fill a word
  CHECK(layout.addressOf({2, 2, 1}) == Address{4, 0, 9});
  std::set<Address> seen;
  for (std::int64_t number = 0; number < layout.exposedBits(); ++number) {
    const Location location = layout.locate(number);
    seen.insert(layout.addressOf(location));
    CHECK(layout.exposedAt(location.target, layout.cellOf(location)) == location);
  }
  CHECK(seen.size() == 9 * 32 + 40 * 7 + 3 * 2);
  CHECK_FALSE(layout.exposedAt(1, {0, 63}));
  CHECK_FALSE(layout.exposedAt(2, {0, 0}));
}

TEST_CASE("A multi-bit upset stays in its word, and a burst crosses interleaved words") {
  using Addresses = std::set<Address>;
  CHECK((addressesOfEvent({FaultModel::Kind::MultiBit, 3}, {0, 8, 7}) ==
         Addresses{{0, 1, 7}, {0, 1, 8}, {0, 1, 9}}));
  CHECK((addressesOfEvent({FaultModel::Kind::MultiBit, 2}, {0, 15, 7}) == Addresses{{0, 1, 63}, {0, 1, 0}}));
  CHECK((addressesOfEvent({FaultModel::Kind::Burst, 4, 4}, {0, 16, 5}) ==
         Addresses{{0, 2, 5}, {0, 3, 5}, {0, 0, 6}, {0, 1, 6}}));
  CHECK((addressesOfEvent({FaultModel::Kind::Burst, 3, 2}, {0, 15, 7}) ==
         Addresses{{0, 1, 63}, {0, 2, 0}, {0, 3, 0}}));
  CHECK((addressesOfEvent({FaultModel::Kind::Burst, 2, 1}, {0, 31, 7}) == Addresses{{0, 3, 63}, {1, 0, 0}}));
}

TEST_CASE("Under every model, each exposed bit is hit at the rate, once at most, and no other bit is") {
  constexpr int draws = 4000;
  constexpr double rate = 0.1;
  const MemoryLayout layout({{11, 8, 0xFF}, {5, 16, 0}, {13, 7, 0b1000110}}, {16, 4});
  for (const FaultModel model : {FaultModel{FaultModel::Kind::Flip},
                                 {FaultModel::Kind::StuckAt0},
                                 {FaultModel::Kind::StuckAt1},
                                 {FaultModel::Kind::MultiBit, 3},
                                 {FaultModel::Kind::Burst, 5, 2}}) {
    CAPTURE(model.kind);
    const UpsetSource source(layout, model, 1);
    std::map<Location, int> hits;
    for (int draw = 0; draw < draws; ++draw) {
      const std::vector<Location> bits = bitsOf(drawn(source, rate, draw));
      REQUIRE(std::ranges::adjacent_find(bits, std::greater_equal{}) == bits.end());
      for (const Location& bit : bits) ++hits[bit];
    }
    CHECK(std::ssize(hits) == layout.exposedBits());
    for (const auto& [bit, count] : hits)
      CHECK(std::abs(count - draws * rate) < 4.2 * std::sqrt(draws * rate * (1 - rate)));
    CHECK(drawn(source, 0, 0).empty());
    CHECK(std::ssize(bitsOf(drawn(source, 1, 0))) == layout.exposedBits());
  }
}

TEST_CASE("Entries fail at their own rates, in draws and in single events") {
  constexpr int draws = 2000;
  constexpr int entries = 40;
  const UpsetSource source({{{std::int64_t{8} * entries, 32, lowBits(32)}}, {}}, {.spread = 0.8}, 7);
  std::vector<double> inDraws(entries);
  std::vector<double> inEvents(entries);
  RandomStream random(1, RandomStream::Purpose::Trial, 0);
  for (int draw = 0; draw < draws; ++draw) {
    for (const Location& bit : bitsOf(drawn(source, 1e-3, draw)))
      ++inDraws[source.layout().addressOf(bit).entry];
    for (int event = 0; event < 10; ++event)
      ++inEvents[source.layout().addressOf(source.anyBit(random)).entry];
  }
  double factors = 0;
  for (int entry = 0; entry < entries; ++entry) factors += source.factorOf(entry);
  for (int entry = 0; entry < entries; ++entry) {
    const double factor = source.factorOf(entry);
    for (const auto& [count, expected] : {std::pair{inDraws[entry], draws * 0.256 * factor},
                                          {inEvents[entry], 10 * draws * factor / factors}})
      CHECK(std::abs(count - expected) <= 4 * std::sqrt(expected));
  }
  // The normal distribution has 10.56% below -1.25.
  const auto many =
      std::views::iota(0, 100'000) | std::views::transform([&](int entry) { return source.factorOf(entry); });
  CHECK(std::abs(std::ranges::count(many, 0.0) - 10'565) < 300);
  CHECK(std::abs(std::ranges::fold_left(many, 0.0, std::plus{}) / 100'000 - 1) < 0.007);
}

TEST_CASE("Drawing visits the flips and not the bits") {
  // 10^14 bits, which no loop would get through.
  const UpsetSource source({std::vector<Region>(1000, {4'000'000'000, 32, lowBits(32)}), {}}, {}, 1);
  CHECK(std::abs(static_cast<double>(drawn(source, 1e-11, 0).size()) - 1280) < 150);
}

TEST_CASE("A stored seed keeps giving the same faults") {
  const MemoryLayout layout({{1000, 16, lowBits(16)}}, {});
  std::vector<std::uint32_t> sums;
  for (const FaultModel model : {FaultModel{FaultModel::Kind::Flip},
                                 {.spread = 0.5},
                                 {FaultModel::Kind::MultiBit, 3},
                                 {FaultModel::Kind::Burst, 5, 4},
                                 {FaultModel::Kind::Gaussian}}) {
    std::uint32_t sum = 0;
    for (const Upset& upset : drawn({layout, model, 3}, 0.01, 5))
      sum = 31 * sum + upset.element + upset.toggle + static_cast<std::int32_t>(100 * upset.noise);
    sums.push_back(sum);
  }
  CHECK(sums == std::vector<std::uint32_t>{2351060910, 2980201812, 3072790856, 3036392086, 1109313690});
}

}  // namespace seula
