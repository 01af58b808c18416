#pragma once

#include "core/studies/supervisor/supervisor_state.h"

namespace seula {

/// [rows, 3]: the negative top-2 margin, the softmax's doubt as log-odds, and how far the worst layer is
/// beyond the largest magnitude that it had without faults.
at::Tensor baselineScores(const at::Tensor& logits, const at::Tensor& peaks, const at::Tensor& largestPeaks);

/// Fills in all of the result but its epochs. `scores` are the test rows' and `calibration` those of
/// fault-free validation images, each column in falling order; both have a column for each of detectorNames.
void evaluateFold(FoldResult& result, std::span<const RowKind> kinds, const at::Tensor& scores,
                  const at::Tensor& calibration, std::span<const double> budgets, Threshold own);

}  // namespace seula
