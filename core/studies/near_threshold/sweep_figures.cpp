#include "core/studies/near_threshold/sweep_figures.h"

#include <QLocale>

#include "core/support/messages.h"

namespace seula {
namespace {

using Look = Series::Look;
using Measure = std::function<Estimate(const PointResult&)>;

Curves curvesOf(const SweepResults& sweep, bool byVoltage, ValueAxis y, const Measure& measure) {
  const NearThresholdBrief& brief = sweep.brief;
  std::vector<double> places = byVoltage ? brief.voltages : brief.frequencies;
  if (byVoltage) places.push_back(brief.voltage);
  Curves curves{
      {.title = byVoltage ? Text::tr("Supply voltage (V)") : Text::tr("Clock (times the error-free one)"),
       .range = Range{std::ranges::min(places), std::ranges::max(places)}},
      std::move(y)};
  for (const Mitigation mitigation : brief.mitigations) {
    Series series{.name = mitigationTitle(mitigation), .colour = std::to_underlying(mitigation)};
    for (const PointResult& result :
         byVoltage ? sweep.byVoltage(mitigation) : sweep.byFrequency(mitigation)) {
      const Estimate estimate = measure(result);
      if (std::isnan(estimate.value)) continue;
      series.points << QPointF(byVoltage ? result.point.voltage : result.point.frequency, estimate.value);
      series.band.push_back(result.chips > 1 ? Range{estimate.low, estimate.high}
                                             : Range{estimate.value, estimate.value});
    }
    curves.series.push_back(series);
  }
  return curves;
}

Curves naccCurves(const SweepResults& sweep, bool byVoltage) {
  double most = 1;
  for (const PointResult& result : sweep.swept) most = std::max(most, result.nacc.value);
  Curves curves =
      curvesOf(sweep, byVoltage, {Text::tr("NACC"), Scale::Linear, Range{0, most}}, &PointResult::nacc);
  if (const std::optional<Range> x = curves.x.range; x && sweep.errorFree > 0) {
    const double required = sweep.required / sweep.errorFree;
    curves.series.push_back({.name = Text::tr("Required"),
                             .points = {{x->low, required}, {x->high, required}},
                             .look = Look::Guide});
  }
  return curves;
}

Curves nuteCurves(const SweepResults& sweep) {
  double least = 1e-3;
  for (const PointResult& result : sweep.swept) {
    if (result.nute.value > 0 && result.use == PointState::Use::Frequencies)
      least = std::min(least, result.nute.value);
  }
  const Range range{std::pow(10.0, std::floor(std::log10(least)) - 1), 1};
  Curves curves = curvesOf(sweep, false, {Text::tr("NUTE"), Scale::Logarithmic, range}, &PointResult::nute);
  curves.note = Text::tr("A triangle at the bottom: none was seen.");
  return curves;
}

Curves energyCurves(const SweepResults& sweep) {
  Curves curves =
      curvesOf(sweep, false, {Text::tr("Energy an inference (nJ)")}, [](const PointResult& result) {
        return Estimate{result.energy.total, result.energy.total, result.energy.total};
      });
  curves.note = Text::tr("TE-Drop and MRFF take the same energy, so one curve hides the other.");
  return curves;
}

Curves frontCurves(const SweepResults& sweep) {
  Curves curves{{Text::tr("Energy an inference (nJ)")}, {Text::tr("Accuracy"), Scale::Percent, Range{0, 1}}};
  const auto add = [&](Series series, const auto& results) {
    for (const PointResult& result : results) {
      if (series.look == Look::Marks && series.colour != std::to_underlying(result.point.mitigation))
        continue;
      series.points << QPointF(result.energy.total, result.accuracy.value);
      series.labels << filled(Text::tr("%1 at %2"), mitigationTitle(result.point.mitigation),
                              placeText(result.point));
    }
    curves.series.push_back(series);
  };
  add({.name = Text::tr("Front"), .look = Look::Guide}, sweep.front());
  for (const Mitigation mitigation : sweep.brief.mitigations)
    add({.name = mitigationTitle(mitigation), .look = Look::Marks, .colour = std::to_underlying(mitigation)},
        sweep.swept);
  if (const std::optional<PointResult> chosen = sweep.cheapest())
    add({.name = Text::tr("Least energy that keeps the accuracy"), .look = Look::Bold, .colour = 5},
        std::array{*chosen});
  return curves;
}

/// Each cell is named by its first MAC.
Axis axisOf(const QString& title, std::int64_t macs) {
  Axis axis{title, {}, true};
  for (std::int64_t first = 0; first < macs; first += ErrorMap::macsPerCell(macs))
    axis.labels << asText(first);
  return axis;
}

/// At the lowest frequency that costs the accuracy, or else at the highest.
Figure mapFigure(const Settings& settings, const NearThresholdState& state, const SweepResults& sweep) {
  Heatmap heatmap{axisOf(Text::tr("Row"), settings.integer("array.rows")),
                  axisOf(Text::tr("Column"), settings.integer("array.columns")), Text::tr("Late results")};
  heatmap.cells.resize(heatmap.rows.labels.size() * heatmap.columns.labels.size());
  const std::vector<PointResult> results = sweep.byFrequency(sweep.brief.mitigations.front());
  if (results.empty()) return {"map", Text::tr("Where results are late"), heatmap};
  const auto failing = std::ranges::find(results, false, &PointResult::keepsAccuracy);
  const ArrayPoint point = (failing == results.end() ? results.back() : *failing).point;
  const ErrorMap& map = std::ranges::find(state.points, point, &PointState::point)->map;
  for (const auto [cell, operations, late] : std::views::zip(heatmap.cells, map.operations, map.late)) {
    const double share = static_cast<double>(late) / std::max(1.0, static_cast<double>(operations));
    cell = {.trials = operations, .events = late, .estimate = {share, share, share}};
  }
  return {"map",
          filled(Text::tr("Where results are late: the first chip at %1 (%2)"), placeText(point),
                 mitigationTitle(point.mitigation)),
          heatmap};
}

}  // namespace

std::vector<Figure> sweepFigures(const Settings& settings, const NearThresholdState& state,
                                 const SweepResults& sweep) {
  const QLocale locale;
  const QString voltage = locale.toString(sweep.brief.voltage);
  return {{"nacc", filled(Text::tr("Accuracy over the error-free one, at %1 V"), voltage),
           naccCurves(sweep, false)},
          {.name = "nute",
           .title = Text::tr("Undetected errors for each operation"),
           .content = nuteCurves(sweep),
           .standsBeside = true},
          {"front", Text::tr("Accuracy against energy"), frontCurves(sweep)},
          {"voltage",
           filled(Text::tr("Accuracy over the error-free one, at %1x"),
                  locale.toString(sweep.brief.frequencies.front())),
           naccCurves(sweep, true)},
          {"energy", filled(Text::tr("Energy at %1 V"), voltage), energyCurves(sweep)},
          mapFigure(settings, state, sweep)};
}

Table mapTable(const Settings& settings, const NearThresholdState& state) {
  const std::int64_t wide = ErrorMap::macsPerCell(settings.integer("array.columns"));
  const std::int64_t across = divideUp(settings.integer("array.columns"), wide);
  const std::int64_t high = ErrorMap::macsPerCell(settings.integer("array.rows"));
  Table table{"map", {"frequency", "row", "column", "operations", "late"}};
  for (const PointState& point : state.points) {
    for (std::int64_t cell = 0; cell < std::ssize(point.map.late); ++cell) {
      table.rows.push_back({point.point.frequency, cell / across * high, cell % across * wide,
                            point.map.operations[cell], point.map.late[cell]});
    }
  }
  return table;
}

}  // namespace seula
