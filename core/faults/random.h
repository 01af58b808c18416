#pragma once

#include <ATen/core/PhiloxRNGEngine.h>

#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

namespace seula {

/// Counter-based random numbers (Philox): a stream follows from its seed, purpose and number, so any trial
/// can be drawn without those before it. The standard library's distributions differ between vendors, and are
/// not used.
class RandomStream {
 public:
  /// Stored campaigns depend on these values.
  enum class Purpose : std::uint8_t {
    Trial = 0,
    BlockOrder = 1,
    Split = 2,
    Epoch = 3,
    Entry = 4,
    Event = 5,
    Draw = 6,
    Transient = 7,
    Harvest = 8,
    Several = 9,
    Search = 10,
    Agent = 11,
    Operands = 12,
    Chip = 13,
    Predators = 14,
    RandomSearch = 15,
    Guide = 16,
    Safety = 17,
    CheckBits = 18,
  };

  RandomStream(std::uint64_t seed, Purpose purpose, std::uint64_t number)
      : engine_(seed, static_cast<std::uint64_t>(purpose) << 56 | number) {}

  /// Uniform on 0 to count - 1, with a bias below count / 2^64.
  std::int64_t below(std::int64_t count) {
    return static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(count));
  }

  /// Above 0 and below 1.
  double uniform() { return (static_cast<double>(next() >> 12) + 0.5) * 0x1p-52; }

  /// By Box and Muller. The radius takes 32 bits, which bounds it.
  double normal() {
    const double radius = std::sqrt(-2 * std::log((engine_() + 1.0) * 0x1p-32));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }
  static constexpr double largestNormal = 6.67;

  /// Visits, in order, those of `count` independent tries that succeed with this probability.
  void forEachSuccess(std::int64_t count, double probability, const auto& visit) {
    if (probability <= 0) return;
    const double logOfFailure = std::log1p(-probability);
    for (std::int64_t position = 0;; ++position) {
      const double failures = std::floor(std::log(uniform()) / logOfFailure);  // geometric
      if (failures >= static_cast<double>(count - position)) return;
      position += static_cast<std::int64_t>(failures);
      visit(position);
    }
  }

  std::vector<std::int64_t> permutation(std::int64_t count) {
    std::vector<std::int64_t> order(count);
    std::ranges::iota(order, 0);
    for (std::int64_t last = count - 1; last > 0; --last) std::swap(order[last], order[below(last + 1)]);
    return order;
  }

 private:
  std::uint64_t next() {
    const std::uint64_t high = engine_();
    return high << 32 | engine_();
  }

  at::Philox4_32 engine_;
};

}  // namespace seula
