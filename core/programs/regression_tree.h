#pragma once

#include "core/programs/features.h"

namespace seula {

/// An instruction whose SDC probability has been measured.
struct Example {
  FeatureRow features{};
  double label = 0;
};

using FeatureWeights = std::array<double, featureCount>;

struct RegressionTree {
  struct Rules {
    FeatureWeights weights{};  // the odds of being tried at a split; 0 for never
    std::size_t tried = featureCount;
    std::size_t leastInLeaf = 1;
  };

  /// CART on the examples `rows`, which may repeat. Adds the squared error that each feature removes to
  /// `gains`.
  static RegressionTree grow(std::span<const Example> examples, std::vector<std::size_t> rows,
                             const Rules& rules, RandomStream& random, FeatureWeights& gains);

  double predict(const FeatureRow& row) const;
  /// Whether predict() is safe.
  bool isSound() const;

  // By node; the root is the first, and a left child follows its parent.
  std::vector<int> feature;   // -1 in a leaf
  std::vector<double> value;  // a leaf's prediction, or else the most that goes to the left
  std::vector<int> right;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RegressionTree, feature, value, right)

}  // namespace seula
