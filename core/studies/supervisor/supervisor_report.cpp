#include "core/studies/supervisor/supervisor_report.h"

#include "core/results/wording.h"
#include "core/studies/supervisor/composition.h"
#include "core/studies/supervisor/supervisor_figures.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Stage = SupervisorState::Stage;
using OfFold = OperatingPoint::OfFold;
using Metric = std::pair<QString, std::function<double(const OfFold&)>>;

constexpr double usualBudget = 0.01;

auto ofConfusion(auto metric) {
  return [metric](const OfFold& fold) { return std::invoke(metric, fold.confusion); };
}

Row meanAndDeviation(const std::vector<double>& values) {
  if (values.empty()) return {{}, {}};
  return {studentMean(values, 0.5).value, sampleDeviation(values)};
}

class SupervisorReport {
 public:
  SupervisorReport(const Settings& settings, const SupervisorState& state, Threshold threshold)
      : settings_(settings),
        state_(state),
        confidence_(settings.number("study.confidence")),
        point_(state, threshold, thresholdOf(settings)),
        data_(settings, state),
        areas_(point_.each(&OfFold::area)) {}

  Results results() const {
    Results results{.finding = finding(),
                    .summary = summary(),
                    .tables = {metricTable(), baselineTable(), overheadTable()},
                    .figures = supervisorFigures(state_, point_),
                    .caveats = caveats()};
    results.tables.append_range(data_.tables());
    results.tables.insert(results.tables.end(), {rocTable(), foldTable(), epochTable()});
    if (point_.bestThreshold) results.thresholds = {point_.shown, *point_.bestThreshold};
    return results;
  }

 private:
  Estimate estimate(std::int64_t events, std::int64_t trials) const {
    return proportion(static_cast<double>(events), static_cast<double>(trials), confidence_);
  }
  Estimate recall() const {
    return estimate(point_.pooled.flagged[RowKind::Error], point_.pooled.tested[RowKind::Error]);
  }
  Estimate falseAlarms() const {
    return estimate(point_.pooled.flagged.faultFree(), point_.pooled.tested.faultFree());
  }
  double parameterOverhead() const {
    return static_cast<double>(state_.parameters) / static_cast<double>(state_.networkParameters);
  }

  QString finding() const {
    if (state_.stage == Stage::Screening) return Text::tr("Finding the samples that the network gets right.");
    if (areas_.empty() && state_.stage != Stage::Complete) {
      return filled(Text::tr("No ROC yet: %1 of %2 errors are collected, from %3 random flips."),
                    countText(data_.errors()), countText(data_.wantedErrors()), countText(data_.trials()));
    }
    if (areas_.empty())
      return Text::tr("No fold has both errors and other rows to test on, so there is no ROC.");
    const auto digits = [](double number) { return numberLocale().toString(number, 'f', 3); };
    QString finding = filled(Text::tr("The supervisor catches %1 of the errors (%2 interval: %3) at %4 false "
                                      "alarms on fault-free inputs; its ROC area is %5 ± %6."),
                             percentText(recall().value), confidenceText(confidence_), intervalText(recall()),
                             percentText(falseAlarms().value, 2),
                             digits(studentMean(areas_, confidence_).value), digits(sampleDeviation(areas_)));
    if (settings_.text("study.labels") == "shuffled")
      finding = filled(Text::tr("Control with shuffled labels: %1"), finding);
    return provisionalUnless(state_.stage == Stage::Complete, finding);
  }

  QStringList caveats() const {
    QStringList caveats = data_.caveats();
    if (point_.folds.empty() || point_.shown.kind != Threshold::Kind::FalseAlarms) return caveats;
    const std::int64_t images = state_.folds.front().calibrationImages;
    if (point_.shown.value * static_cast<double>(images + 1) < 1) {
      caveats << filled(
          Text::tr("The threshold rests on %1 validation images, too few to keep false alarms within %2."),
          countText(images), confidenceText(point_.shown.value));
    }
    return caveats;
  }

  Summary summary() const {
    using Value = Summary::value_type::second_type;
    const bool any = !areas_.empty();
    const bool complete = state_.stage == Stage::Complete;
    return {{"auroc", any ? Value(studentMean(areas_, confidence_)) : Value()},
            {"recall", any ? Value(recall()) : Value()},
            {"false_alarm_rate", any ? Value(falseAlarms()) : Value()},
            {"threshold", point_.bestThreshold ? Field(*point_.bestThreshold) : Field()},
            {"best_fold", any ? Field(state_.bestFold()) : Field()},
            {"rows", data_.rows()},
            {"trials", data_.trials()},
            {"non_finite", data_.nonFinite()},
            {"error_rate", numberField(data_.errorRate())},
            {"parameters", complete ? Field(state_.parameters) : Field()},
            {"parameter_overhead", complete ? Field(parameterOverhead()) : Field()},
            {"confidence", confidence_},
            {"samples", state_.samples},
            {"saturated", state_.saturated}};
  }

  std::vector<Metric> metrics() const {
    const auto inTheField = [share = settings_.number("study.upset_share"), rate = data_.errorRate()](
                                const Confusion& counts) { return counts.precisionAt(share, rate); };
    std::vector<Metric> metrics{
        {"accuracy", ofConfusion(&Confusion::accuracy)},
        {"tpr", ofConfusion(&Confusion::recall)},
        {"fnr", [](const OfFold& fold) { return 1 - fold.confusion.recall(); }},
        {"tnr", [](const OfFold& fold) { return 1 - fold.confusion.falsePositiveRate(); }},
        {"fpr", ofConfusion(&Confusion::falsePositiveRate)},
        {"precision", ofConfusion(&Confusion::precision)},
        {"f2", ofConfusion(&Confusion::f2)},
        {"auroc", &OfFold::area},
        {"false_alarm_rate", ofConfusion(&Confusion::falseAlarmRate)},
        {"precision_at_prevalence", ofConfusion(inTheField)}};
    if (!isPaperVariant(settings_))
      metrics.emplace_back("recall_several", [](const OfFold& fold) {
        return fold.confusion.flaggedShare(RowKind::SeveralError);
      });
    return metrics;
  }

  Table metricTable() const {
    Table table{"metrics", {"metric", "mean", "std", "folds"}};
    for (const auto& [name, metric] : metrics()) {
      const std::vector<double> values = point_.each(metric);
      Row& row = table.rows.emplace_back(Row{name});
      row.append_range(meanAndDeviation(values));
      row.emplace_back(std::ssize(values));
    }
    return table;
  }

  Table foldTable() const {
    const std::vector<Metric> all = metrics();
    Table table{"folds", {"fold", "threshold"}};
    for (const Metric& metric : all) table.columns << metric.first;
    for (const OfFold& fold : point_.folds) {
      Row& row = table.rows.emplace_back(Row{fold.number, fold.threshold});
      for (const Metric& metric : all) row.push_back(numberField(metric.second(fold)));
    }
    return table;
  }

  /// A score means nothing to another detector, so all get one budget of false alarms.
  Table baselineTable() const {
    const bool hasBudget = point_.shown.kind == Threshold::Kind::FalseAlarms;
    const Threshold budget = hasBudget ? point_.shown : Threshold{Threshold::Kind::FalseAlarms, usualBudget};
    Table table{"baselines", {"detector", "auroc", "std", "budget", "recall", "false_alarm_rate"}};
    for (const std::string& name : detectorNames) {
      const OperatingPoint point(state_, budget, {}, name);
      Row& row = table.rows.emplace_back(Row{asText(name)});
      row.append_range(meanAndDeviation(point.each(&OfFold::area)));
      row.insert(row.end(), {budget.value, numberField(point.pooled.recall()),
                             numberField(point.pooled.falseAlarmRate())});
    }
    return table;
  }

  Table overheadTable() const {
    Table table{"overhead", {"cost", "batch", "network", "supervisor", "overhead"}};
    if (state_.stage != Stage::Complete) return table;
    table.rows.push_back(
        {"parameters", {}, state_.networkParameters, state_.parameters, parameterOverhead()});
    for (const auto& [batch, network, supervisor] : state_.timings)
      table.rows.push_back({"microseconds", batch, 1e6 * network, 1e6 * supervisor, supervisor / network});
    return table;
  }

  Table rocTable() const {
    Table table{"roc", {"fpr", "tpr", "low", "high"}};
    const Series curve = meanCurve(state_, detectorNames.front(), &DetectorResult::roc);
    for (const auto& [point, band] : std::views::zip(curve.points, curve.band))
      table.rows.push_back({point.x(), point.y(), band.low, band.high});
    return table;
  }

  Table epochTable() const {
    Table table{"training",
                {"fold", "epoch", "learning_rate", "training_loss", "training_accuracy", "validation_loss",
                 "validation_accuracy"}};
    for (const auto [number, fold] : state_.folds | std::views::enumerate) {
      for (const auto [position, epoch] : fold.epochs | std::views::enumerate) {
        table.rows.push_back({number, position + 1, epoch.learningRate, epoch.trainingLoss,
                              epoch.trainingAccuracy, epoch.validationLoss, epoch.validationAccuracy});
      }
    }
    return table;
  }

  const Settings& settings_;
  const SupervisorState& state_;
  double confidence_;
  OperatingPoint point_;
  Composition data_;
  std::vector<double> areas_;
};

/// Gives the results at any threshold, without reading the state again.
struct ResultsAt {
  Settings settings;
  std::shared_ptr<const SupervisorState> state;

  Results operator()(Threshold threshold) const {
    Results results = SupervisorReport(settings, *state, threshold).results();
    if (!results.thresholds) return results;
    for (const double budget : state->budgets)
      results.thresholds->presets.push_back({Threshold::Kind::FalseAlarms, budget});
    std::ranges::sort(results.thresholds->presets, {}, &Threshold::value);
    results.thresholds->presets.push_back({Threshold::Kind::Score, 0});
    results.thresholds->resultsAt = *this;
    return results;
  }
};

}  // namespace

Results describeSupervisor(const Settings& settings, const std::string& state) {
  return ResultsAt{
      settings, std::make_shared<SupervisorState>(parseState<SupervisorState>(state))}(thresholdOf(settings));
}

}  // namespace seula
