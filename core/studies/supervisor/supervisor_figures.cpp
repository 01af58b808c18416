#include "core/studies/supervisor/supervisor_figures.h"

#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using enum RowKind;

void addAcrossFolds(Series& series, double x, const std::vector<double>& values) {
  if (values.empty()) return;
  const auto [least, most] = std::ranges::minmax(values);
  series.points << QPointF(x, std::reduce(values.begin(), values.end()) / static_cast<double>(values.size()));
  series.band.push_back({least, most});
}

/// In the order of detectorNames.
QStringList detectorTitles() {
  return {Text::tr("Supervisor"), Text::tr("Top-2 margin"), Text::tr("Softmax"), Text::tr("Range check")};
}

Series marker(double falseAlarms, double recall) {
  Series series{.name = Text::tr("Threshold"), .look = Series::Look::Bold, .colour = 5};
  if (!std::isnan(falseAlarms + recall)) series.points << QPointF(falseAlarms, recall);
  return series;
}

std::vector<Series> detectorCurves(const SupervisorState& state, std::vector<float> DetectorResult::* curve) {
  std::vector<Series> all;
  for (const auto& [name, title] : std::views::zip(detectorNames, detectorTitles())) {
    Series series = meanCurve(state, name, curve);
    series.name = title;
    if (!all.empty()) series.band.clear();
    series.look = Series::Look::Thin;
    all.push_back(std::move(series));
  }
  return all;
}

Figure rocFigure(const SupervisorState& state, const OperatingPoint& point) {
  Curves curves{.x = {Text::tr("Correct and silent rows flagged"), Scale::Percent, Range{0, 1}},
                .y = {Text::tr("Errors flagged"), Scale::Percent, Range{0, 1}},
                .series = detectorCurves(state, &DetectorResult::roc),
                .isComparable = true,
                .bandMeaning = Text::tr("The band reaches from the worst fold to the best.")};
  for (const auto& [name, series] : std::views::zip(detectorNames, curves.series)) {
    const std::vector<double> areas =
        OperatingPoint(state, {Threshold::Kind::FalseAlarms}, {}, name).each(&OperatingPoint::OfFold::area);
    if (!areas.empty())
      series.name =
          filled("%1: %2", series.name, numberLocale().toString(studentMean(areas, 0.5).value, 'f', 3));
  }
  curves.series.push_back(marker(point.pooled.falsePositiveRate(), point.pooled.recall()));
  curves.series.push_back(
      {.name = Text::tr("Chance"), .points = {{0, 0}, {1, 1}}, .look = Series::Look::Guide});
  return {"roc", Text::tr("ROC and its area, with the folds' range"), curves};
}

Figure tradeOffFigure(const SupervisorState& state, const OperatingPoint& point) {
  Curves curves{.x = {Text::tr("False alarms a fault-free inference"), Scale::Logarithmic, Range{1e-3, 1}},
                .y = {Text::tr("Errors flagged"), Scale::Percent, Range{0, 1}},
                .series = detectorCurves(state, &DetectorResult::tradeOff),
                .isComparable = true,
                .bandMeaning = Text::tr("The band reaches from the worst fold to the best.")};
  for (Series& series : curves.series) {  // 0 has no place on the axis
    if (!series.points.isEmpty()) series.points.removeFirst();
    if (!series.band.empty()) series.band.erase(series.band.begin());
  }
  if (point.pooled.falseAlarmRate() > 0)
    curves.series.push_back(marker(point.pooled.falseAlarmRate(), point.pooled.recall()));
  return {"false-alarms", Text::tr("Recall against false alarms on all fault-free inputs"), curves};
}

Figure thresholdFigure(const SupervisorState& state, const OperatingPoint& point) {
  Curves curves{.x = {Text::tr("Threshold (log-odds)"), Scale::Linear,
                      Range{scoreSteps().front(), scoreSteps().back()}},
                .y = {Text::tr("Flagged"), Scale::Percent, Range{0, 1}},
                .series = {{.name = Text::tr("Errors"), .colour = 4},
                           {.name = Text::tr("Silent faults"), .colour = 1},
                           {.name = Text::tr("Fault-free"), .colour = 0}},
                .threshold = point.bestThreshold};
  for (const auto [position, step] : scoreSteps() | std::views::enumerate) {
    Confusion pooled;
    for (const OperatingPoint::OfFold& fold : point.folds)
      pooled += {fold.confusion.tested, state.folds[fold.number].scores[position].flagged};
    const std::array shares{pooled.recall(), pooled.flaggedShare(Silent), pooled.falseAlarmRate()};
    for (const auto& [series, share] : std::views::zip(curves.series, shares)) {
      if (!std::isnan(share)) series.points << QPointF(step, share);
    }
  }
  return {.name = "threshold",
          .title = Text::tr("Alarms at each threshold"),
          .content = curves,
          .standsBeside = true};
}

Figure confusionFigure(const Confusion& pooled) {
  const auto& [tested, flagged] = pooled;
  const Matrix matrix{.rows = {Text::tr("Answer"), {Text::tr("Changed"), Text::tr("Same")}},
                      .columns = {Text::tr("Verdict"), {Text::tr("Alarm"), Text::tr("No alarm")}},
                      .valueTitle = Text::tr("Share"),
                      .values = {pooled.recall(), 1 - pooled.recall(), pooled.falsePositiveRate(),
                                 1 - pooled.falsePositiveRate()},
                      .holdsShares = true,
                      .counts = {flagged[Error], tested[Error] - flagged[Error], flagged.negatives(),
                                 tested.negatives() - flagged.negatives()}};
  return {
      .name = "confusion", .title = Text::tr("Confusion matrix"), .content = matrix, .standsBeside = true};
}

Curves byEpoch(const SupervisorState& state, const ValueAxis& axis, double SupervisorEpoch::* training,
               double SupervisorEpoch::* validation) {
  Curves curves{{Text::tr("Epoch"), Scale::Whole}, axis, {{Text::tr("Training")}, {Text::tr("Validation")}}};
  const std::size_t epochs = state.folds.front().epochs.size();  // no fold is ahead of the first
  for (const auto& [series, measure] : std::views::zip(curves.series, std::array{training, validation})) {
    series.look = Series::Look::Thin;
    for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
      std::vector<double> values;
      for (const FoldResult& fold : state.folds) {
        if (epoch < fold.epochs.size()) values.push_back(fold.epochs[epoch].*measure);
      }
      addAcrossFolds(series, static_cast<double>(epoch + 1), values);
    }
  }
  return curves;
}

}  // namespace

Series meanCurve(const SupervisorState& state, const std::string& detector,
                 std::vector<float> DetectorResult::* curve) {
  const OperatingPoint point(state, {Threshold::Kind::FalseAlarms}, {}, detector);
  Series series;
  for (const auto [position, rate] : falseAlarmSteps() | std::views::enumerate) {
    addAcrossFolds(series, rate, point.each([&](const OperatingPoint::OfFold& fold) {
      return fold.result->roc.empty() ? std::nan("") : double{(fold.result->*curve)[position]};
    }));
  }
  return series;
}

std::vector<Figure> supervisorFigures(const SupervisorState& state, const OperatingPoint& point) {
  return {rocFigure(state, point),
          thresholdFigure(state, point),
          confusionFigure(point.pooled),
          {"training", Text::tr("Accuracy by epoch, with the folds' range"),
           byEpoch(state, {Text::tr("Accuracy"), Scale::Percent}, &SupervisorEpoch::trainingAccuracy,
                   &SupervisorEpoch::validationAccuracy)},
          {"loss", Text::tr("Loss by epoch, with the folds' range"),
           byEpoch(state, {Text::tr("Cross-entropy (nats)")}, &SupervisorEpoch::trainingLoss,
                   &SupervisorEpoch::validationLoss)},
          tradeOffFigure(state, point)};
}

}  // namespace seula
