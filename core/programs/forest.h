#pragma once

#include "core/programs/regression_tree.h"

namespace seula {

/// The paper's random regression forest, with the simpler predictors that it is held against.
struct Forest {
  /// With the paper's settings: 215 trees, 8 features at a split, and a leaf of 100 for 10,000 examples or
  /// more.
  static Forest train(std::span<const Example> examples, std::uint64_t seed);
  /// Throws UserError for what is no forest of these features.
  static Forest fromJson(const QByteArray& text);
  QByteArray toJson() const;

  double predict(const FeatureRow& row) const;

  std::vector<RegressionTree> trees;  // the best three quarters by their out-of-bag error
  RegressionTree cart;                // one tree on all examples and features
  RegressionTree byCount;             // one on the execution count alone
  double mean = 0;
  FeatureWeights chiSquares{};
  FeatureWeights importance{};  // its share of the squared error that the trees remove
  std::int64_t examples = 0;
  std::vector<std::string> programs;  // the hashes of the sources that it learnt from
};

}  // namespace seula
