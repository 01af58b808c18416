#pragma once

#include "core/campaign/study_kind.h"
#include "core/studies/supervisor/features.h"
#include "core/studies/supervisor/observations.h"
#include "core/studies/supervisor/recipe.h"

namespace seula {

/// One fold of the cross-validation: its rows, and the training and test of its supervisor.
class Fold {
 public:
  /// `observations` are complete. Fits the features to the training rows.
  Fold(const Settings& settings, const Observations& observations, const RowSource& source,
       std::int64_t classes, std::int64_t number);

  /// Goes on from `result` and `stored`, the attachment that came with it, up to the epoch `end`. Gives the
  /// new FoldResult and the attachments. Nothing if stopped.
  std::optional<Records> train(FoldResult result, const QByteArray& stored, std::int64_t end,
                               std::span<const double> budgets, std::stop_token stop) const;

 private:
  struct Rows {
    at::Tensor numbers;
    at::Tensor labels;  // 1 for an error
  };
  Rows rowsWhere(Split::Role role, const std::function<bool(RowKind)>& wanted) const;
  /// The mean loss and the accuracy.
  std::pair<double, double> measure(const Graph& network, const Rows& rows) const;
  /// [rows, detectors], in the order of detectorNames.
  at::Tensor scoresOn(const Graph& network, const Rows& rows) const;
  /// False if stopped.
  bool runEpoch(Trainer& trainer, FoldResult& result, std::stop_token stop) const;

  Settings settings_;
  const Observations& observations_;
  const RowSource& source_;
  std::int64_t number_;
  Recipe recipe_;
  std::vector<RowKind> kinds_;
  Features features_;
  at::Tensor inputs_;  // the features of all rows
  Rows training_;
  Rows validation_;
  at::Tensor largestPeaks_;  // of the fault-free training images
};

}  // namespace seula
