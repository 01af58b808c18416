#include "core/studies/supervisor/evaluation.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/stack.h>

#include "core/stats/roc.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

Alarms alarmsAbove(double threshold, std::span<const RowKind> kinds, std::span<const float> scores) {
  Alarms alarms{static_cast<float>(threshold)};
  for (const auto [kind, score] : std::views::zip(kinds, scores))
    alarms.flagged[kind] += score > alarms.threshold ? 1 : 0;
  return alarms;
}

std::vector<float> recallsOf(const Roc& roc) {
  std::vector<float> recalls;
  for (const double rate : falseAlarmSteps())
    recalls.push_back(static_cast<float>(roc.truePositiveRateAt(rate)));
  return recalls;
}

DetectorResult resultOf(std::span<const RowKind> kinds, std::span<const float> scores,
                        std::span<const float> calibration, std::span<const double> budgets) {
  std::vector<float> errors;
  std::vector<float> negatives;
  std::vector<float> faultFree;
  for (const auto [kind, score] : std::views::zip(kinds, scores)) {
    if (isInDataSet(kind)) (isError(kind) ? errors : negatives).push_back(score);
    if (isFaultFree(kind)) faultFree.push_back(score);
  }
  DetectorResult result;
  for (const double budget : budgets)
    result.budgets.push_back(alarmsAbove(thresholdWithin(budget, calibration), kinds, scores));
  if (errors.empty() || negatives.empty() || faultFree.empty()) return result;
  const Roc roc = exactRoc(negatives, errors);
  result.area = roc.area;
  result.roc = recallsOf(roc);
  result.tradeOff = recallsOf(exactRoc(faultFree, errors));
  return result;
}

}  // namespace

at::Tensor baselineScores(const at::Tensor& logits, const at::Tensor& peaks, const at::Tensor& largestPeaks) {
  const at::Tensor falling = std::get<0>(logits.sort(1, true));
  const at::Tensor behind = falling.slice(1, 1) - falling.slice(1, 0, 1);
  const at::Tensor beyond = (peaks / largestPeaks.clamp_min(std::numeric_limits<float>::min())).amax(1);
  return at::stack({behind.select(1, 0), behind.logsumexp(1), beyond}, 1)
      .nan_to_num(std::numeric_limits<float>::max());
}

void evaluateFold(FoldResult& result, std::span<const RowKind> kinds, const at::Tensor& scores,
                  const at::Tensor& calibration, std::span<const double> budgets, Threshold own) {
  const at::Tensor tested = scores.t().contiguous();
  const at::Tensor falling = calibration.t().contiguous();
  result.tested = {};
  for (const RowKind kind : kinds) ++result.tested[kind];
  result.calibrationImages = calibration.size(0);
  for (const auto [position, name] : detectorNames | std::views::enumerate)
    result.detectors[name] =
        resultOf(kinds, numbersIn<float>(tested[position]), numbersIn<float>(falling[position]), budgets);
  result.scores.clear();
  for (const double step : scoreSteps())
    result.scores.push_back(alarmsAbove(step, kinds, numbersIn<float>(tested[0])));
  if (own.kind == Threshold::Kind::Score)
    result.scores.push_back(alarmsAbove(own.value, kinds, numbersIn<float>(tested[0])));
}

}  // namespace seula
