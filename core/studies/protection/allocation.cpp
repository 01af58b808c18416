#include "core/studies/protection/allocation.h"

#include <algorithm>
#include <ranges>

namespace seula {
namespace {

constexpr std::int64_t mostPlans = 20'000;

/// A plan for the layers so far, by its last step.
struct Plan {
  Option sum;
  std::size_t earlier = 0;
  std::size_t option = 0;
};

}  // namespace

// Dynamic programming over the plans that no cheaper one beats.
std::vector<std::size_t> cheapestHarm(std::span<const std::vector<Option>> layers, std::int64_t budget) {
  const std::int64_t grain = budget / mostPlans + 1;
  std::vector<std::vector<Plan>> fronts{{Plan{}}};
  for (const std::vector<Option>& options : layers) {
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
  std::vector<std::size_t> chosen(layers.size());
  for (std::size_t layer = layers.size(), position = fronts.back().size() - 1; layer > 0; --layer) {
    chosen[layer - 1] = fronts[layer][position].option;
    position = fronts[layer][position].earlier;
  }
  return chosen;
}

}  // namespace seula
