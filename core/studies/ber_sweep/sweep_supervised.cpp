#include "core/studies/ber_sweep/sweep_supervised.h"

#include "core/results/wording.h"
#include "core/studies/ber_sweep/sweep_roc.h"
#include "core/support/messages.h"

namespace seula {
namespace {

/// Some of a draw's inferences among others.
struct Ratio {
  std::int64_t part = 0;
  std::int64_t whole = 0;
};

struct Measure {
  QString column;
  QString title;
  Ratio (*of)(const Answers&, const Verdicts&);
};

std::int64_t finite(const Answers& answers) { return answers.trials - answers.nonFinite; }
std::int64_t changed(const Answers& answers) { return answers.failures - answers.nonFinite; }

enum MeasureName : std::uint8_t { Network, Decisions, Reloaded, Recall, FalseAlarms, Undetected, NonFinite };

std::vector<Measure> measures() {
  return {
      {"network_accuracy", Text::tr("Network"),
       [](const Answers& all, const Verdicts&) { return Ratio{all.correct, all.trials}; }},
      {"supervisor_accuracy", Text::tr("Supervisor's decisions"),
       [](const Answers& all, const Verdicts& own) {
         return Ratio{finite(all) - changed(all) + own.caught - own.falseAlarms, finite(all)};
       }},
      {"reloaded_accuracy", Text::tr("Network, reloaded on an alarm"),
       [](const Answers& all, const Verdicts& own) { return Ratio{own.correctAfterReload, all.trials}; }},
      {"recall", Text::tr("Recall"),
       [](const Answers& all, const Verdicts& own) { return Ratio{own.caught, changed(all)}; }},
      {"false_alarms", Text::tr("Alarms on unchanged answers"),
       [](const Answers& all, const Verdicts& own) {
         return Ratio{own.falseAlarms, all.trials - all.failures};
       }},
      {"undetected", Text::tr("Undetected errors"),
       [](const Answers& all, const Verdicts& own) { return Ratio{changed(all) - own.caught, all.trials}; }},
      {"non_finite", Text::tr("Non-finite"),
       [](const Answers& all, const Verdicts&) { return Ratio{all.nonFinite, all.trials}; }}};
}

/// The ratio of the sums, with an interval over the draws. Each counts by its whole, and the largest as one.
std::optional<Estimate> estimateOf(const Measure& measure, const SweepPoint& point, double confidence) {
  std::vector<Share> shares;
  double largest = 0;
  for (const auto& [answers, verdicts] : std::views::zip(point.draws, point.verdicts)) {
    const auto [part, whole] = measure.of(answers, verdicts);
    if (whole == 0) continue;
    shares.push_back({static_cast<double>(part) / static_cast<double>(whole), static_cast<double>(whole)});
    largest = std::max(largest, shares.back().weight);
  }
  for (Share& share : shares) share.weight /= largest;
  return shares.empty() ? std::nullopt : std::optional(meanOfShares(shares, confidence));
}

struct SupervisedPoint {
  const SweepPoint* point = nullptr;
  std::vector<std::optional<Estimate>> estimates;  // by MeasureName
};

Table tableOf(std::span<const SupervisedPoint> points) {
  Table table{"supervisor", {"ber"}};
  for (const Measure& measure : measures()) table.columns << measure.column;
  table.columns << "auroc" << "undetected_high";
  for (const auto& [point, estimates] : points) {
    Row& row = table.rows.emplace_back(Row{point->ber});
    for (const std::optional<Estimate>& estimate : estimates)
      row.push_back(estimate ? Field(estimate->value) : Field());
    const Roc roc = rocOf(*point, supervisorDetector());
    row.insert(row.end(), {roc.isDefined() ? Field(roc.area) : Field(),
                           estimates[Undetected].value_or(Estimate()).high});
  }
  return table;
}

Curves curvesOf(const SweepState& state, std::span<const SupervisedPoint> points, const QString& rateTitle,
                const QString& valueTitle, std::initializer_list<MeasureName> names) {
  Curves curves{.x = {rateTitle, Scale::Logarithmic}, .y = {valueTitle, Scale::Percent, Range{0, 1}}};
  for (const MeasureName name : names) {
    Series& series = curves.series.emplace_back(measures()[name].title);
    for (const auto& [point, estimates] : points) {
      const std::optional<Estimate>& estimate = estimates[name];
      if (point->ber == 0 || !estimate) continue;
      series.points << QPointF(point->ber, estimate->value);
      series.band.push_back({estimate->low, estimate->high});
      series.sources.push_back(TrialFilter::ofStratum(point - state.points.data()));
    }
  }
  return curves;
}

}  // namespace

void addSupervisorResults(Results& results, const Settings& settings, const SweepState& state) {
  std::vector<SupervisedPoint> points;
  for (const SweepPoint* point : risingPoints(state)) {
    if (point->draws.empty()) continue;
    SupervisedPoint& measured = points.emplace_back(point);
    for (const Measure& measure : measures())
      measured.estimates.push_back(estimateOf(measure, *point, settings.number("study.confidence")));
  }
  const QString rateTitle = std::get<Curves>(results.figures.front().content).x.title;
  results.tables.insert(results.tables.begin(), tableOf(points));
  results.figures.insert(
      results.figures.begin(),
      {{"supervisor", Text::tr("Accuracy of network and supervisor"),
        curvesOf(state, points, rateTitle, Text::tr("Accuracy"), {Network, Decisions, Reloaded})},
       {"alarms", Text::tr("What the supervisor catches and misses"),
        curvesOf(state, points, rateTitle, Text::tr("Share"),
                 {Recall, FalseAlarms, Undetected, NonFinite})}});
  if (points.empty()) return;
  const auto undetected = [](const SupervisedPoint& each) {
    return each.estimates[Undetected].value_or(Estimate());
  };
  const SupervisedPoint worst =
      std::ranges::max(points, {}, [&](const SupervisedPoint& each) { return undetected(each).value; });
  results.summary.emplace_back("undetected", undetected(worst));
  results.finding +=
      ' ' +
      filled(Text::tr("Errors that the supervisor misses peak at %1 of inferences (%2), at the rate %3."),
             percentText(undetected(worst).value), intervalText(undetected(worst)),
             berText(worst.point->ber));
}

}  // namespace seula
