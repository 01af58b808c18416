#include "core/programs/regression_tree.h"

#include <algorithm>
#include <ranges>

#include "core/faults/random.h"

namespace seula {
namespace {

struct Cut {
  int feature = -1;
  double threshold = 0;
  double gain = 1e-12;
};

struct Grower {
  std::span<const Example> examples;
  const RegressionTree::Rules& rules;
  RandomStream& random;
  FeatureWeights& gains;
  RegressionTree tree;

  /// False if the feature allows no cut.
  bool improve(Cut& best, std::span<std::size_t> rows, int feature, double total) const {
    const auto valueOf = [&](std::size_t row) { return examples[row].features[feature]; };
    std::ranges::stable_sort(rows, {}, valueOf);
    const auto count = static_cast<double>(rows.size());
    double sum = 0;
    bool isPossible = false;
    for (std::size_t left = 1; left + rules.leastInLeaf <= rows.size(); ++left) {
      sum += examples[rows[left - 1]].label;
      if (left < rules.leastInLeaf || valueOf(rows[left - 1]) == valueOf(rows[left])) continue;
      isPossible = true;
      const auto taken = static_cast<double>(left);
      const double gain =
          sum * sum / taken + (total - sum) * (total - sum) / (count - taken) - total * total / count;
      if (gain > best.gain)
        best = {feature, std::midpoint<double>(valueOf(rows[left - 1]), valueOf(rows[left])), gain};
    }
    return isPossible;
  }

  Cut bestCut(std::span<std::size_t> rows, double total) const {
    // Sorting by these keys draws the features by their weights, without replacement.
    std::vector<std::pair<double, int>> order;
    for (const auto [feature, weight] : rules.weights | std::views::enumerate) {
      if (weight > 0) order.emplace_back(-std::log(random.uniform()) / weight, feature);
    }
    std::ranges::sort(order);
    Cut best;
    std::size_t tried = 0;
    for (const int feature : order | std::views::values) {
      if (improve(best, rows, feature, total) && ++tried == rules.tried) break;
    }
    return best;
  }

  void grow(std::span<std::size_t> rows) {  // NOLINT(misc-no-recursion): a tree
    double total = 0;
    for (const std::size_t row : rows) total += examples[row].label;
    const Cut cut = rows.size() >= 2 * rules.leastInLeaf ? bestCut(rows, total) : Cut();
    const std::size_t node = tree.feature.size();
    tree.feature.push_back(cut.feature);
    // Four decimals are far finer than the labels, and keep the file small.
    tree.value.push_back(cut.feature < 0 ? std::round(1e4 * total / static_cast<double>(rows.size())) / 1e4
                                         : cut.threshold);
    tree.right.push_back(0);
    if (cut.feature < 0) return;
    gains[cut.feature] += cut.gain;
    const auto others = std::ranges::stable_partition(
        rows, [&](std::size_t row) { return examples[row].features[cut.feature] <= cut.threshold; });
    grow({rows.begin(), others.begin()});
    tree.right[node] = static_cast<int>(tree.feature.size());
    grow(others);
  }
};

}  // namespace

RegressionTree RegressionTree::grow(std::span<const Example> examples, std::vector<std::size_t> rows,
                                    const Rules& rules, RandomStream& random, FeatureWeights& gains) {
  Grower grower{examples, rules, random, gains};
  grower.grow(rows);
  return grower.tree;
}

double RegressionTree::predict(const FeatureRow& row) const {
  std::size_t node = 0;
  while (feature[node] >= 0) node = row[feature[node]] <= value[node] ? node + 1 : right[node];
  return value[node];
}

bool RegressionTree::isSound() const {
  if (feature.empty() || value.size() != feature.size() || right.size() != feature.size()) return false;
  return std::ranges::all_of(std::views::iota(0, static_cast<int>(feature.size())), [this](int node) {
    if (feature[node] < 0) return value[node] >= 0 && value[node] <= 1;
    return std::cmp_less(feature[node], featureCount) && right[node] > node &&
           std::cmp_less(right[node], feature.size());
  });
}

}  // namespace seula
