#include "core/studies/near_threshold/point_results.h"

#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Use = PointState::Use;

PointResult resultOf(const PointState& state, std::span<const ChipRun> chips, double errorFree,
                     double confidence) {
  PointResult result{state.use, state.network, state.point, std::ssize(chips)};
  std::vector<double> accuracies;
  std::vector<double> undetected;
  ChipRun all;
  for (const ChipRun& chip : chips) {
    accuracies.push_back(static_cast<double>(chip.correct) / static_cast<double>(chip.samples));
    undetected.push_back(static_cast<double>(chip.undetected) / static_cast<double>(chip.operations));
    all += chip;
  }
  result.accuracy = studentMean(accuracies, confidence);
  result.nute = studentMean(undetected, confidence);
  const double unit = errorFree > 0 ? errorFree : std::nan("");
  result.nacc = {result.accuracy.value / unit, result.accuracy.low / unit, result.accuracy.high / unit};
  result.worstAccuracy = std::ranges::min(accuracies);
  result.detected = static_cast<double>(all.detected) / static_cast<double>(all.operations);
  const double factor = 1e9 / static_cast<double>(all.samples);
  result.energy = {factor * all.energy.total, factor * all.energy.boost, factor * all.energy.leakage};
  return result;
}

std::vector<PointResult> those(const std::vector<PointResult>& points, const auto& isWanted) {
  return points | std::views::filter(isWanted) | std::ranges::to<std::vector>();
}

}  // namespace

SweepResults::SweepResults(const Settings& settings, const NearThresholdState& state) : brief(settings) {
  const auto accuracyOf = [&](std::size_t network) {
    return network < state.baselines.size()
               ? static_cast<double>(state.baselines[network].correct) / static_cast<double>(state.samples)
               : std::nan("");
  };
  errorFree = accuracyOf(state.lead);
  required = settings.find<double>("study.accuracy")
                 .value_or(std::max(errorFree - settings.number("study.loss"), 0.0));
  for (const PointState& point : state.points) {
    const std::span chips =
        std::span(point.chips).first(std::ranges::count(point.chips, state.samples, &ChipRun::samples));
    if (chips.empty()) continue;
    PointResult result =
        resultOf(point, chips, accuracyOf(point.network), settings.number("study.confidence"));
    // One chip has no interval.
    const double least = std::min(result.worstAccuracy, chips.size() > 1 ? result.accuracy.low : 1);
    result.keepsAccuracy = least >= required - 1e-12;
    (point.use == Use::Comparison ? compared : swept).push_back(result);
  }
}

std::vector<PointResult> SweepResults::byFrequency(Mitigation mitigation) const {
  return those(swept, [&](const PointResult& each) {
    return each.use == Use::Frequencies && each.point.mitigation == mitigation;
  });
}

std::vector<PointResult> SweepResults::byVoltage(Mitigation mitigation) const {
  std::vector<PointResult> points = those(swept, [&](const PointResult& each) {
    return each.point.frequency == brief.frequencies.front() && each.point.mitigation == mitigation;
  });
  std::ranges::sort(points, std::greater{}, [](const PointResult& each) { return each.point.voltage; });
  return points;
}

std::vector<PointResult> SweepResults::front() const {
  std::vector<PointResult> byEnergy = swept;
  std::ranges::stable_sort(byEnergy, {}, [](const PointResult& each) {
    return std::pair(each.energy.total, -each.accuracy.value);
  });
  std::vector<PointResult> points;
  for (const PointResult& each : byEnergy) {
    if (points.empty() || each.accuracy.value > points.back().accuracy.value) points.push_back(each);
  }
  return points;
}

std::optional<PointResult> SweepResults::cheapest(std::optional<Mitigation> mitigation) const {
  const std::vector<PointResult> points = those(swept, [&](const PointResult& each) {
    return each.keepsAccuracy && each.point.mitigation == mitigation.value_or(each.point.mitigation);
  });
  if (points.empty()) return std::nullopt;
  return std::ranges::min(points, {}, [](const PointResult& each) { return each.energy.total; });
}

QString mitigationTitle(Mitigation mitigation) {
  const QStringList titles{Text::tr("No mitigation"), Text::tr("TE-Drop"), Text::tr("MRFF"),
                           Text::tr("Boost")};
  return titles[std::to_underlying(mitigation)];
}

QString placeText(const ArrayPoint& point) {
  return filled(Text::tr("%1 V and %2x"), numberLocale().toString(point.voltage),
                numberLocale().toString(point.frequency));
}

}  // namespace seula
