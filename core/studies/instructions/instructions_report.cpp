#include "core/studies/instructions/instructions_report.h"

#include "core/results/wording.h"
#include "core/studies/instructions/prediction_report.h"
#include "core/support/messages.h"

namespace seula {
namespace {

QString methodTitle(const std::string& method) {
  const QStringList titles{Text::tr("Forest"),
                           Text::tr("One CART tree"),
                           Text::tr("Genetic, by blocks"),
                           Text::tr("Random"),
                           Text::tr("By measured proneness"),
                           Text::tr("Forest, shared checks"),
                           Text::tr("Refined, shared checks")};
  return titles.value(methodNames.indexOf(asText(method)));
}

/// Of two independent rates, the second above 0. Their intervals are combined on the logarithmic scale, as by
/// Zou and Donner.
Estimate ratioOfRates(const Estimate& above, const Estimate& below) {
  if (above.value == 0) return {0, 0, above.high / below.low};
  const double ratio = above.value / below.value;
  return {
      ratio,
      ratio / std::exp(std::hypot(std::log(above.value / above.low), std::log(below.high / below.value))),
      ratio * std::exp(std::hypot(std::log(above.high / above.value), std::log(below.value / below.low)))};
}

class Report {
 public:
  Report(const Settings& settings, const InstructionsState& state)
      : state_(state), original_(state.variants.front()), confidence_(settings.number("study.confidence")) {}

  Results results() const {
    Results results{finding(),
                    summary(),
                    {coverageTable(), outcomeTable(), timingTable(), planTable()},
                    {{"coverage", Text::tr("Silent corruptions that protection removes"), coverageCurves()}}};
    describePredictions(state_, confidence_, results);
    results.figures.push_back(
        {"outcome-shares", Text::tr("What faults do to the original program"), outcomeBars()});
    if (state_.isKnownToForest)
      results.caveats << Text::tr(
          "The forest was trained on this program, so its predictions look better than they would on a new "
          "one.");
    if (!results.listing) return results;
    for (const Variant& variant : hardened())
      results.listing->plans.push_back(
          {variant.name(), filled("%1, %2", methodTitle(variant.method), confidenceText(variant.budget)),
           variant.plan.guarded});
    if (const Variant* leading = state_.leading()) results.listing->shownPlan = leading->name();
    return results;
  }

 private:
  std::span<const Variant> hardened() const { return std::span(state_.variants).subspan(1); }
  double shareOfOriginal(std::int64_t runs) const {
    return static_cast<double>(runs) / static_cast<double>(original_.countedRuns);
  }
  double overheadOf(const Variant& variant) const {
    return shareOfOriginal(variant.countedRuns > 0 ? variant.countedRuns - original_.countedRuns
                                                   : variant.plannedRuns);
  }
  Estimate rateOf(const OutcomeCounts& outcomes, std::int64_t count) const {
    return proportion(static_cast<double>(count), static_cast<double>(outcomes.trials()), confidence_);
  }
  Estimate sdcRateOf(const Variant& variant) const {
    return rateOf(variant.outcomes, variant.outcomes.sdc());
  }

  std::optional<Estimate> coverageOf(const Variant& variant) const {
    if (variant.outcomes.trials() == 0 || original_.outcomes.sdc() == 0) return std::nullopt;
    const Estimate ratio = ratioOfRates(sdcRateOf(variant), sdcRateOf(original_));
    const double growth = static_cast<double>(variant.siteRuns) / static_cast<double>(original_.siteRuns);
    return Estimate{1 - growth * ratio.value, 1 - growth * ratio.high, 1 - growth * ratio.low};
  }

  /// By the forest, for the guarded instructions' own faults.
  double predictedCoverageOf(const Variant& variant) const {
    const auto worthOf = [this](double sum, int number) {
      return sum + state_.predictions.front()[number] * static_cast<double>(state_.profile.runs[number]);
    };
    return std::ranges::fold_left(variant.plan.guarded, 0.0, worthOf) /
           std::ranges::fold_left(std::views::iota(0, state_.profile.size()), 0.0, worthOf);
  }

  std::int64_t guardedIn(const Variant& variant) const {
    return std::ranges::count_if(
        variant.plan.guarded, [this](int number) { return state_.profile.instructions[number].isCounted; });
  }

  Table coverageTable() const {
    Table table{"coverage",
                {"method", "budget", "overhead", "coverage", "low", "high", "predicted_coverage", "protected",
                 "trials"}};
    for (const Variant& variant : hardened()) {
      Row& row = table.rows.emplace_back(Row{asText(variant.method), variant.budget, overheadOf(variant)});
      if (const std::optional<Estimate> coverage = coverageOf(variant))
        row.insert(row.end(), {coverage->value, coverage->low, coverage->high});
      row.resize(6);
      row.insert(row.end(),
                 {numberField(predictedCoverageOf(variant)), guardedIn(variant), variant.outcomes.trials()});
    }
    return table;
  }

  Table outcomeTable() const {
    Table table{"outcomes",
                QStringList{"plan", "dynamic_instructions", "dynamic_sites", "trials"} + runOutcomeNames};
    for (const Variant& variant : state_.variants) {
      if (variant.outcomes.trials() > 0)
        table.rows
            .emplace_back(
                Row{variant.name(), variant.countedRuns, variant.siteRuns, variant.outcomes.trials()})
            .append_range(variant.outcomes.counts);
    }
    return table;
  }

  Table timingTable() const {
    Table table{"times", {"method", "budget", "selection_seconds", "time_overhead"}};
    for (const Variant& variant : hardened()) {
      double seconds = state_.preparingSeconds + variant.choosingSeconds;
      if (variant.method == "measured" || variant.method == "genetic") seconds += state_.measuringSeconds;
      if (variant.method == "refined") seconds += state_.refiningSeconds;
      table.rows.push_back({asText(variant.method), variant.budget, seconds,
                            numberField(variant.runSeconds / original_.runSeconds - 1)});
    }
    return table;
  }

  Table planTable() const {
    Table table{"plans", {"plan", "instruction"}};
    for (const Variant& variant : hardened()) {
      for (const std::int64_t number : variant.plan.guarded) table.rows.push_back({variant.name(), number});
    }
    return table;
  }

  Curves coverageCurves() const {
    Curves curves{{Text::tr("More dynamic instructions"), Scale::Percent},
                  {Text::tr("SDC coverage"), Scale::Percent}};
    for (const auto [number, method] : methodNames | std::views::enumerate) {
      // The palette has six colours, and the ceiling needs none.
      Series series{.name = methodTitle(method.toStdString()),
                    .points = {{0, 0}},
                    .band = {{0, 0}},
                    .look = method == "measured" ? Series::Look::Guide : Series::Look::Line,
                    .colour = number > 4 ? number - 1 : number};
      for (const Variant& variant : hardened()) {
        const std::optional<Estimate> coverage = coverageOf(variant);
        if (asText(variant.method) != method || !coverage) continue;
        series.points << QPointF(overheadOf(variant), coverage->value);
        series.band.push_back({coverage->low, coverage->high});
      }
      if (series.points.size() > 1) curves.series.push_back(series);
    }
    if (curves.series.empty())
      curves.note = Text::tr("It comes from faults in the hardened programs, and none has been tried.");
    return curves;
  }

  Bars outcomeBars() const {
    Bars bars{.categories = {Text::tr("Outcome"),
                             {Text::tr("Benign"), Text::tr("Silent corruption"), Text::tr("Crash"),
                              Text::tr("Hang"), Text::tr("Detected")}},
              .valueTitle = Text::tr("Share of the faults"),
              .logarithmic = false};
    for (const std::int64_t count : original_.outcomes.counts)
      bars.rates.push_back({.trials = original_.outcomes.trials(),
                            .events = count,
                            .estimate = rateOf(original_.outcomes, count)});
    return bars;
  }

  QString finding() const {
    const Variant* leading = state_.leading();
    const Estimate rate = sdcRateOf(original_);
    if (original_.outcomes.trials() == 0) {
      if (!leading)
        return filled(Text::tr("The forest has rated the program's instructions, which run %1 times in all."),
                      countText(original_.countedRuns));
      return filled(Text::tr("The forest expects that %1 more instructions remove %2 of the silent "
                             "corruptions. No fault has tested that."),
                    percentText(overheadOf(*leading)), percentText(predictedCoverageOf(*leading)));
    }
    QString sentence = filled(Text::tr("%1 of faults corrupt the output silently (%2)."),
                              percentText(rate.value), intervalText(rate));
    if (const std::optional<Estimate> coverage = leading ? coverageOf(*leading) : std::nullopt) {
      sentence +=
          ' ' + filled(Text::tr("For %1 more instructions, the plan \"%2\" removes %3 of these (%4)."),
                       percentText(overheadOf(*leading)), methodTitle(leading->method),
                       percentText(coverage->value), intervalText(*coverage));
    }
    return sentence;
  }

  Summary summary() const {
    const Variant* leading = state_.leading();
    Summary summary{{"sdc_rate", Field()},
                    {"coverage", Field()},
                    {"plan", leading ? Field(leading->name()) : Field()},
                    {"overhead", leading ? Field(overheadOf(*leading)) : Field()},
                    {"dynamic_instructions", original_.countedRuns}};
    if (original_.outcomes.trials() > 0) summary[0].second = sdcRateOf(original_);
    if (const std::optional<Estimate> coverage = leading ? coverageOf(*leading) : std::nullopt)
      summary[1].second = *coverage;
    std::int64_t trials = 0;
    for (const Variant& variant : state_.variants) trials += variant.outcomes.trials();
    for (const auto& [measured, refining] : std::views::zip(state_.measured, state_.refining))
      trials += measured.trials() + refining.trials();
    summary.emplace_back("trials", trials);
    return summary;
  }

  const InstructionsState& state_;
  const Variant& original_;
  double confidence_;
};

}  // namespace

Results describeInstructions(const Settings& settings, const std::string& text) {
  const auto state = parseState<InstructionsState>(text);
  return Report(settings, state).results();
}

}  // namespace seula
