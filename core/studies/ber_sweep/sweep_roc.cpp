#include "core/studies/ber_sweep/sweep_roc.h"

#include "core/results/wording.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

std::vector<Detector> detectorsOf(const Settings& settings) {
  std::vector<Detector> detectors = standardDetectors();
  if (settings.has("study.supervisor")) detectors.push_back(supervisorDetector());
  return detectors;
}

Curves rocCurves(const SweepState& state, const Detector& detector) {
  Curves curves{.x = {Text::tr("Unchanged answers flagged"), Scale::Percent, Range{0, 1}},
                .y = {Text::tr("Changed answers flagged"), Scale::Percent, Range{0, 1}}};
  const std::vector<const SweepPoint*> points = risingPoints(state);
  const auto defined = std::ranges::count_if(
      points, [&](const SweepPoint* point) { return rocOf(*point, detector).isDefined(); });
  double drawn = 0;
  for (const SweepPoint* point : points) {
    const Roc roc = rocOf(*point, detector);
    Series series{
        .name = filled("%1: %2", berText(point->ber),
                       roc.isDefined() ? numberLocale().toString(roc.area, 'f', 2) : Text::tr("undefined")),
        .look = Series::Look::Thin,
        .shade = defined > 1 ? drawn / static_cast<double>(defined - 1) : 1};
    drawn += roc.isDefined() ? 1 : 0;
    if (roc.isDefined() && roc.area < 0.4) curves.note = detector.whenReversed;
    for (const Roc::Point& step : roc.points) {
      series.points << QPointF(step.falsePositiveRate, step.truePositiveRate);
      series.sources.push_back(TrialFilter::ofStratum(point - state.points.data()));
    }
    curves.series.push_back(std::move(series));
  }
  curves.series.push_back(
      {.name = Text::tr("Chance"), .points = {{0, 0}, {1, 1}}, .look = Series::Look::Guide});
  return curves;
}

}  // namespace

std::vector<const SweepPoint*> risingPoints(const SweepState& state) {
  std::vector<const SweepPoint*> points;
  for (const SweepPoint& point : state.points) {
    if (point.target == SweepPoint::everywhere) points.push_back(&point);
  }
  std::ranges::stable_sort(points, {}, &SweepPoint::ber);
  return points;
}

Roc rocOf(const SweepPoint& point, const Detector& detector) {
  const auto counts = point.scores.find(detector.name);
  return counts == point.scores.end() ? Roc() : rocOf(counts->second);
}

std::vector<Figure> rocFigures(const Settings& settings, const SweepState& state) {
  std::vector<Figure> figures;
  for (const Detector& detector : detectorsOf(settings)) {
    figures.push_back({.name = figures.empty() ? "roc" : "roc-" + asText(detector.name),
                       .title = filled(Text::tr("ROC of the %1 (BER: area)"), detector.title),
                       .content = rocCurves(state, detector)});
  }
  figures.back().standsBeside = true;
  return figures;
}

Table rocTable(const Settings& settings, const SweepState& state) {
  Table table{"roc", {"detector", "ber", "threshold", "fpr", "tpr", "unchanged", "changed"}};
  for (const Detector& detector : detectorsOf(settings)) {
    for (const SweepPoint* point : risingPoints(state)) {
      const Roc roc = rocOf(*point, detector);
      for (const Roc::Point& step : roc.points) {
        table.rows.push_back({asText(detector.name), point->ber,
                              std::isfinite(step.threshold) ? Field(step.threshold) : Field(),
                              step.falsePositiveRate, step.truePositiveRate, roc.negatives, roc.positives});
      }
    }
  }
  return table;
}

}  // namespace seula
