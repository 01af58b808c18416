#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace seula {

struct Option {
  std::int64_t cost = 0;
  double damage = 0;
};

/// A knapsack: for each item, one of its options, with the least damage in sum at a cost within the budget.
/// Each item has an option that costs nothing. It is exact unless plans differ by less than budget /
/// mostPlans.
std::vector<std::size_t> cheapestHarm(std::span<const std::vector<Option>> items, std::int64_t budget,
                                      std::int64_t mostPlans = 20'000);

}  // namespace seula
