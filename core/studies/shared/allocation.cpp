#include "core/studies/shared/allocation.h"

#include <algorithm>
#include <ranges>

namespace seula {
namespace {

/// A plan for the items so far, by its last step.
struct Plan {
  Option sum;
  std::size_t earlier = 0;
  std::size_t option = 0;
};

}  // namespace

// Dynamic programming over the plans that no cheaper one beats.
std::vector<std::size_t> cheapestHarm(std::span<const std::vector<Option>> items, std::int64_t budget,
                                      std::int64_t mostPlans) {
  const std::int64_t grain = budget / mostPlans + 1;
  std::vector<std::vector<Plan>> fronts{{Plan{}}};
  for (const std::vector<Option>& options : items) {
    std::vector<Plan> all;
    for (const auto [earlier, plan] : fronts.back() | std::views::enumerate) {
      for (const auto [number, option] : options | std::views::enumerate) {
        if (plan.sum.cost + option.cost <= budget)
          all.emplace_back(Option{plan.sum.cost + option.cost, plan.sum.damage + option.damage}, earlier,
                           number);
      }
    }
    std::ranges::stable_sort(all, {}, [grain](const Plan& plan) {
      return std::tuple(plan.sum.cost / grain, plan.sum.damage, plan.sum.cost);
    });
    std::vector<Plan>& front = fronts.emplace_back();
    for (const Plan& plan : all) {
      if (front.empty() || plan.sum.damage < front.back().sum.damage) front.push_back(plan);
    }
  }
  std::vector<std::size_t> chosen(items.size());
  for (std::size_t item = items.size(), position = fronts.back().size() - 1; item > 0; --item) {
    chosen[item - 1] = fronts[item][position].option;
    position = fronts[item][position].earlier;
  }
  return chosen;
}

}  // namespace seula
