#include "core/studies/safety/safety_report.h"

#include "core/results/wording.h"
#include "core/studies/safety/danger.h"
#include "core/support/messages.h"

namespace seula {
namespace {

struct Compared {
  const MemoryDesign* design = nullptr;
  bool isSupervised = false;
  Assessment assessment;

  QString title() const {
    QString text = design->name == "none" ? Text::tr("Unprotected") : schemeTitle(asText(design->name));
    if (design->name != design->code) text = filled("%1 (%2)", text, schemeTitle(asText(design->code)));
    if (!isSupervised) return text;
    return design->name == "none" ? Text::tr("Supervisor") : filled(Text::tr("%1 and supervisor"), text);
  }
};

Estimate scaled(const Estimate& estimate, const std::function<double(double)>& scale) {
  return {scale(estimate.value), scale(estimate.low), scale(estimate.high)};
}

class SafetyReport {
 public:
  SafetyReport(const Settings& settings, const SafetyState& state)
      : settings_(settings),
        state_(state),
        operation_(Operation::of(settings)),
        isComplete_(state.roundFirst == state.roundEnd) {
    const bool hasSupervisor = state.supervisorBits > 0;
    add(state.chosen, hasSupervisor);
    if (hasSupervisor && state.chosen != 0) add(0, true);
    for (std::size_t design = 0; design < state.designs.size(); ++design) {
      if (design != state.chosen || hasSupervisor) add(design, false);
    }
    if (own().verdict == Verdict::Undecided && isComplete_)
      faultsToDecide_ = faultsToDecide(state, operation_);
  }

  Results results() const {
    return {.finding = finding(),
            .summary = summary(),
            .tables = {designTable(), fmeda(), targetTable(), layerTable()},
            .figures = {designFigure(), layerFigure()},
            .caveats = caveats(),
            .assumptions = safetyAssumptions(settings_, state_, operation_)};
  }

 private:
  void add(std::size_t design, bool isSupervised) {
    compared_.push_back(
        {&state_.designs[design], isSupervised, Assessment(state_, operation_, design, isSupervised)});
  }
  const Assessment& own() const { return compared_.front().assessment; }

  QString finding() const {
    const std::array patterns{Text::tr("The budget of %1 FIT is met."),
                              Text::tr("The budget of %1 FIT is not met."),
                              Text::tr("The budget of %1 FIT is undecided.")};
    const Estimate& residual = own().residualFit;
    const QString finding =
        filled(patterns.at(std::to_underlying(own().verdict)), amountText(operation_.budgetFit)) + ' ' +
        filled(
            Text::tr("%1: %2 of %3 FIT remain (%4 interval: %5 to %6), where dangerous is %7 on %8 samples."),
            compared_.front().title(), amountText(residual.value), amountText(own().rawFit.value),
            confidenceText(operation_.confidence), amountText(residual.low), amountText(residual.high),
            Danger::wording(settings_), countText(state_.tally.samples));
    return provisionalUnless(isComplete_, finding);
  }

  QStringList caveats() const {
    QStringList all;
    const bool isOpen = own().verdict == Verdict::Undecided && isComplete_;
    if (faultsToDecide_) {
      all << filled(Text::tr("About %1 faults would decide it (study.faults)."), countText(*faultsToDecide_));
    } else if (isOpen && operation_.outrunsData(state_.tally.samples)) {
      all << Text::tr(
          "More faults cannot decide it, since a fault meets far more inputs than were tried. Scrub sooner, "
          "add a "
          "code, or declare that the data cover the operating inputs.");
    } else if (isOpen) {
      all << Text::tr("More faults are unlikely to decide it: the budget is too close to the estimate.");
    }
    if (!UpsetRate::of(settings_))
      all << filled(Text::tr("No upset rate was given, so %1 FIT/Mbit stands in."),
                    amountText(operation_.rate.fitPerMbit));
    if (state_.designs.size() > 1 && operation_.cellShares.size() == 1)
      all << Text::tr("No multi-cell upsets were given, though they usually dominate behind a code.");
    if (settings_.has("faults.layers") || settings_.has("faults.bits"))
      all << Text::tr("The figures are only for the layers and bits that the filters leave.");
    if (state_.isListed)
      all << Text::tr("The figures hold only if the replayed list is a uniform sample of the bits.");
    if (const double together = own().rawFit.value * 1e-9 * operation_.rate.windowHours; together > 1)
      all << filled(
          Text::tr(
              "%1 upsets gather in a window, and their joint effect is not measured. A BER sweep shows it."),
          amountText(together));
    return all;
  }

  Summary summary() const {
    const Assessment& figures = own();
    return {{"verdict", verdictName(figures.verdict)},
            {"budget_fit", operation_.budgetFit},
            {"raw_fit", figures.rawFit},
            {"residual_fit", figures.residualFit},
            {"dangerous_share", figures.dangerousShare},
            {"dangerous_share_on_data", figures.dangerousShareOnData},
            {"dangerous_inference_rate", figures.dangerousInferences},
            {"diagnostic_coverage", figures.coverage},
            {"coverage_class", figures.coverageClass},
            {"spfm", figures.spfm},
            {"pmhf_per_hour", scaled(figures.residualFit, [](double fit) { return fit * 1e-9; })},
            {"mission_probability",
             scaled(figures.residualFit,
                    [this](double fit) { return -std::expm1(-fit * 1e-9 * operation_.missionHours); })},
            {"false_alarms_per_hour", figures.falseAlarmsPerHour},
            {"fit_per_mbit", operation_.rate.fitPerMbit},
            {"real_ber", operation_.rate.bitErrorRate()},
            {"bits", state_.bits},
            {"faults", state_.roundFirst},
            {"samples", state_.tally.samples},
            {"faults_to_decide", faultsToDecide_ ? Field(*faultsToDecide_) : Field()},
            {"confidence", operation_.confidence}};
  }

  Table designTable() const {
    Table table{"protections",
                {"protection", "code", "supervisor", "verdict", "residual_fit", "residual_fit_low",
                 "residual_fit_high", "overhead", "false_alarms_per_hour", "diagnostic_coverage",
                 "coverage_class", "spfm", "raw_fit"}};
    for (const auto& [design, isSupervised, figures] : compared_) {
      const double overhead =
          static_cast<double>(design->checkBits + (isSupervised ? state_.supervisorBits : 0)) /
          static_cast<double>(state_.bits);
      table.rows.push_back({asText(design->name), asText(design->code), yesOrNo(isSupervised),
                            verdictName(figures.verdict), figures.residualFit.value, figures.residualFit.low,
                            figures.residualFit.high, design->code == "ideal" ? Field() : Field(overhead),
                            figures.falseAlarmsPerHour.value, figures.coverage.value, figures.coverageClass,
                            figures.spfm.value, figures.rawFit.value});
    }
    return table;
  }

  Table fmeda() const {
    Table table{"fmeda",
                {"element", "failure_mode", "cells_hit", "bits", "mode_share", "raw_fit", "code",
                 "escaping_share", "faults", "dangerous_share", "supervisor", "supervisor_coverage",
                 "residual_fit", "residual_fit_low", "residual_fit_high"}};
    const MemoryDesign& design = *compared_.front().design;
    const bool isSupervised = compared_.front().isSupervised;
    for (const auto& [mode, rawFit, dangerous, residual] : own().modes) {
      table.rows.push_back({QString(mode->hitsChecks ? "check-bits" : "parameters"),
                            QString(mode->cells == 1 ? "single-cell" : "multi-cell"),
                            std::int64_t{mode->cells}, mode->hitsChecks ? design.checkBits : state_.bits,
                            operation_.cellShares[mode->cells - 1], rawFit, asText(design.code),
                            mode->escaping, static_cast<std::int64_t>(mode->runs),
                            mode->escaping > 0 ? Field(dangerous.value) : Field(), yesOrNo(isSupervised),
                            isSupervised ? numberField(1 - mode->unseen.faults / mode->harm.faults) : Field(),
                            residual.value, residual.low, residual.high});
    }
    if (design.accumulatedFit > 0) {  // its upsets are in the raw rates above
      table.rows.push_back({QString("codewords"), QString("accumulated"), Field(),
                            state_.bits + design.checkBits, Field(), 0.0, asText(design.code), Field(),
                            Field(), 1.0, yesOrNo(false), Field(), design.accumulatedFit, 0.0,
                            design.accumulatedFitHigh});
    }
    return table;
  }

  Table targetTable() const {
    Table table{"targets",
                {"asil", "spfm_target", "spfm_verdict", "pmhf_target_fit", "pmhf_share", "pmhf_verdict"}};
    const Estimate unsafe{1 - own().spfm.value, 1 - own().spfm.high, 1 - own().spfm.low};
    for (const auto& [level, spfm, pmhf] :
         {std::tuple{"B", 0.90, 100.0}, {"C", 0.97, 100.0}, {"D", 0.99, 10.0}}) {
      table.rows.push_back({QString(level), spfm, verdictName(verdictOn(unsafe, 1 - spfm)), pmhf,
                            own().residualFit.value / pmhf, verdictName(verdictOn(own().residualFit, pmhf))});
    }
    return table;
  }

  void forEachLayer(
      const std::function<void(const TargetTally&, std::int64_t bits, const Rate&)>& visit) const {
    for (const auto& [target, harm, runs] :
         std::views::zip(state_.tally.targets, state_.byTarget, state_.runsByTarget)) {
      if (target.exposed == 0) continue;
      visit(target, elementCount(target.shape) * std::popcount(target.exposed),
            {.trials = std::llround(runs),
             .events = std::llround(std::ceil(harm.faults)),
             .estimate = proportion(harm.faults, runs, operation_.confidence),
             .source = state_.tally.filterFor(&target, {})});
    }
  }

  Table layerTable() const {
    Table table{"dangerous_layers",
                {"parameter", "bits", "raw_fit", "faults", "dangerous", "dangerous_share", "low", "high"}};
    forEachLayer([&](const TargetTally& target, std::int64_t bits, const Rate& rate) {
      table.rows.push_back(rateRow(
          {asText(target.name), bits, operation_.rate.fitPerMbit * static_cast<double>(bits) / 1e6}, rate));
    });
    return table;
  }

  Figure layerFigure() const {
    Bars bars{.categories = {Text::tr("Parameter")},
              .valueTitle = Text::tr("Dangerous share"),
              .logarithmic = false};
    forEachLayer([&](const TargetTally& target, std::int64_t /*bits*/, const Rate& rate) {
      bars.categories.labels << asText(target.name);
      bars.rates.push_back(rate);
    });
    return {"layers", Text::tr("Single flips that are dangerous on the data, unprotected"), bars};
  }

  Figure designFigure() const {
    Bars bars{.categories = {Text::tr("Protection")},
              .valueTitle = Text::tr("Residual failure rate (FIT)"),
              .holdsNumbers = true,
              .isComparable = true,
              .limit = operation_.budgetFit};
    for (const Compared& each : compared_) {
      const Estimate& residual = each.assessment.residualFit;
      bars.categories.labels << each.title();
      bars.rates.push_back({.trials = 1, .events = residual.value > 0 ? 1 : 0, .estimate = residual});
    }
    return {.name = "residual",
            .title = filled(Text::tr("Residual FIT, and the budget of %1"), amountText(operation_.budgetFit)),
            .content = bars,
            .source = filled(Text::tr("Dangerous is %1 on %2 samples."), Danger::wording(settings_),
                             countText(state_.tally.samples))};
  }

  const Settings& settings_;
  const SafetyState& state_;
  Operation operation_;
  bool isComplete_;
  std::vector<Compared> compared_;  // the chosen one first
  std::optional<std::int64_t> faultsToDecide_;
};

}  // namespace

Results describeSafety(const Settings& settings, const std::string& state) {
  const auto parsed = parseState<SafetyState>(state);
  if (parsed.roundFirst == 0) return {.finding = Text::tr("No fault has run on all samples yet.")};
  return SafetyReport(settings, parsed).results();
}

}  // namespace seula
