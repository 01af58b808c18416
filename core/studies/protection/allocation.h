#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace seula {

struct Option {
  std::int64_t cost = 0;
  double damage = 0;
};

/// For each layer, one of its options: the least damage in sum at a cost within the budget. Each layer has an
/// option that costs nothing. It is exact unless plans differ by less than a 20,000th of the budget.
std::vector<std::size_t> cheapestHarm(std::span<const std::vector<Option>> layers, std::int64_t budget);

}  // namespace seula
