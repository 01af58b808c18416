#pragma once

#include <ATen/core/PhiloxRNGEngine.h>

#include <numeric>
#include <vector>

namespace seula {

/// Counter-based random numbers (Philox): a stream follows from its seed, purpose and number, so any trial
/// can be drawn without those before it. The standard library's distributions differ between vendors, and are
/// not used.
class RandomStream {
 public:
  /// Stored campaigns depend on these values.
  enum class Purpose : std::uint8_t { Trial = 0, BlockOrder = 1, Split = 2, Epoch = 3 };

  RandomStream(std::uint64_t seed, Purpose purpose, std::uint64_t number)
      : engine_(seed, static_cast<std::uint64_t>(purpose) << 56 | number) {}

  /// Uniform on 0 to count - 1, with a bias below count / 2^64.
  std::int64_t below(std::int64_t count) {
    const std::uint64_t high = engine_();
    return static_cast<std::int64_t>((high << 32 | engine_()) % static_cast<std::uint64_t>(count));
  }

  std::vector<std::int64_t> permutation(std::int64_t count) {
    std::vector<std::int64_t> order(count);
    std::ranges::iota(order, 0);
    for (std::int64_t last = count - 1; last > 0; --last) std::swap(order[last], order[below(last + 1)]);
    return order;
  }

 private:
  at::Philox4_32 engine_;
};

}  // namespace seula
