#include "core/studies/near_threshold/near_threshold_report.h"

#include <QFileInfo>

#include "core/results/wording.h"
#include "core/studies/near_threshold/delay_file.h"
#include "core/studies/near_threshold/sweep_figures.h"
#include "core/studies/near_threshold/tuning_report.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr const char* tableSource = "model, not silicon";
constexpr std::int64_t fewSamples = 100;

const QString& nameOf(Mitigation mitigation) { return mitigationNames[std::to_underlying(mitigation)]; }

Table pointsTable(const QString& name, const std::vector<PointResult>& results) {
  Table table{
      name,
      {"mitigation", "frequency", "nute", "nacc", "energy", "boost_energy", "voltage", "accuracy", "low",
       "high", "worst", "met", "nute_low", "nute_high", "detected", "leakage_energy", "chips"}};
  for (const PointResult& each : results) {
    table.rows.push_back({nameOf(each.point.mitigation), each.point.frequency, each.nute.value,
                          numberField(each.nacc.value), each.energy.total, each.energy.boost,
                          each.point.voltage, each.accuracy.value, each.accuracy.low, each.accuracy.high,
                          each.worstAccuracy, yesOrNo(each.keepsAccuracy), each.nute.low, each.nute.high,
                          each.detected, each.energy.leakage, each.chips});
  }
  return table;
}

/// The last of the points before one loses the accuracy.
Field lastGood(const std::vector<PointResult>& results, double ArrayPoint::* setting) {
  const auto failing = std::ranges::find(results, false, &PointResult::keepsAccuracy);
  return failing == results.begin() ? Field() : Field(std::prev(failing)->point.*setting);
}

std::vector<Table> sweepTables(const SweepResults& sweep) {
  Table limits{
      "limits",
      {"mitigation", "highest_frequency", "lowest_voltage", "least_energy", "at_voltage", "at_frequency"}};
  std::vector<PointResult> byFrequency;
  std::vector<PointResult> byVoltage;
  for (const Mitigation mitigation : sweep.brief.mitigations) {
    byFrequency.append_range(sweep.byFrequency(mitigation));
    std::ranges::copy_if(sweep.swept, std::back_inserter(byVoltage), [&](const PointResult& each) {
      return each.use == PointState::Use::Voltages && each.point.mitigation == mitigation;
    });
    Row& row = limits.rows.emplace_back(Row{nameOf(mitigation),
                                            lastGood(sweep.byFrequency(mitigation), &ArrayPoint::frequency),
                                            lastGood(sweep.byVoltage(mitigation), &ArrayPoint::voltage)});
    if (const std::optional<PointResult> least = sweep.cheapest(mitigation))
      row.insert(row.end(), {least->energy.total, least->point.voltage, least->point.frequency});
    row.resize(limits.columns.size());
  }
  return {limits, pointsTable("points", byFrequency), pointsTable("voltages", byVoltage),
          pointsTable("front", sweep.front())};
}

Table agreementTable(const DelayAgreement& agreement) {
  Table table{"agreement", {"period", "late_by_gates", "late_by_table", "same_verdict"}};
  for (const DelayAgreement::Lateness& at : agreement.lateness)
    table.rows.push_back({at.period, at.byGates, at.byTable, at.sameVerdict});
  return table;
}

Table assumptionsTable(const Settings& settings, const NearThresholdState& state) {
  Table table{"assumptions", {"key", "value"}};
  for (const Key& key : arrayKeys()) {
    Field value = settings.number(key.name);
    if (key.name == "array.batch") value = state.batch > 0 ? Field(state.batch) : Field();
    if (key.type == Key::Type::Path)
      value = settings.has(key.name) ? QFileInfo(settings.text(key.name)).fileName() : "gate-level fit";
    table.rows.push_back({key.name, value});
  }
  return table;
}

QString findingOf(const SweepResults& sweep) {
  if (sweep.swept.empty()) return Text::tr("No operating point has been tried yet.");
  const std::optional<PointResult> chosen = sweep.cheapest();
  if (!chosen) {
    const PointResult best = sweep.front().back();
    return filled(
        Text::tr("No operating point keeps %1 accuracy on every chip. The best is %2 at %3, with %4."),
        percentText(sweep.required), mitigationTitle(best.point.mitigation), placeText(best.point),
        percentText(best.accuracy.value));
  }
  const QString spread =
      chosen->chips > 1 ? filled(Text::tr("%1 over %2 chips"), intervalText(chosen->accuracy), chosen->chips)
                        : Text::tr("one chip");
  return filled(
      Text::tr("%1 at %2 takes the least energy that keeps %3 accuracy: %4 nJ an inference, for %5 (%6)."),
      mitigationTitle(chosen->point.mitigation), placeText(chosen->point), percentText(sweep.required),
      numberLocale().toString(chosen->energy.total, 'f', chosen->energy.total < 100 ? 2 : 0),
      percentText(chosen->accuracy.value), spread);
}

QStringList caveatsOf(const NearThresholdState& state) {
  QStringList caveats{Text::tr(
      "These figures come from a model with stated parameters (see the assumptions), not from silicon.")};
  if (!state.hasLabels) caveats << Text::tr("Without labels, the error-free answers count as right.");
  if (state.samples < fewSamples) caveats << filled(Text::tr("They rest on only %1 samples."), state.samples);
  if (const std::vector<std::string>& names = state.weightsLeftOut; !names.empty()) {
    caveats << filled(
        Text::tr(
            "Weights that do not run on the array, and so have no errors and no energy: %1, such as %2."),
        names.size(), names.front());
  }
  return caveats;
}

Summary summaryOf(const NearThresholdState& state, const SweepResults& sweep, const Baseline& baseline) {
  const std::optional<PointResult> chosen = sweep.cheapest();
  Summary summary{{"mitigation", Field()},
                  {"voltage", Field()},
                  {"frequency", Field()},
                  {"energy", Field()},
                  {"accuracy", Field()}};
  if (chosen) {
    summary = {{"mitigation", nameOf(chosen->point.mitigation)},
               {"voltage", chosen->point.voltage},
               {"frequency", chosen->point.frequency},
               {"energy", chosen->energy.total},
               {"accuracy", chosen->accuracy}};
  }
  const bool isKnown = !baseline.answers.empty();
  const bool isCompared = baseline.agreement.operations > 0;
  summary.append_range(Summary{
      {"required_accuracy", numberField(sweep.required)},
      {"error_free_accuracy", numberField(sweep.errorFree)},
      {"float_accuracy",
       isKnown ? Field(static_cast<double>(baseline.correctInFloat) / static_cast<double>(state.samples))
               : Field()},
      {"samples", state.samples},
      {"chips", sweep.brief.chips},
      {"delay_r_squared", isCompared ? Field(baseline.agreement.rSquared) : Field()},
      {"delay_error", isCompared ? Field(baseline.agreement.meanError) : Field()},
      {"source", QString(tableSource)}});
  return summary;
}

}  // namespace

Results describeNearThreshold(const Settings& settings, const std::string& text) {
  const auto state = parseState<NearThresholdState>(text);
  const SweepResults sweep(settings, state);
  const Baseline baseline = state.lead < state.baselines.size() ? state.baselines[state.lead] : Baseline();
  Results results{findingOf(sweep), summaryOf(state, sweep, baseline), sweepTables(sweep),
                  sweepFigures(settings, state, sweep), caveatsOf(state)};
  if (sweep.brief.tunes) describeTuning(state, sweep, results);
  results.tables.append_range(std::array{agreementTable(baseline.agreement),
                                         assumptionsTable(settings, state), mapTable(settings, state),
                                         tableOfDelays(state.delays)});
  for (Table& table : results.tables) addSource(table, tableSource);
  for (Figure& figure : results.figures)
    figure.source = Text::tr("From a model with stated parameters, not from silicon.");
  return results;
}

}  // namespace seula
