#include "core/studies/safety/assessment.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>

#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::size_t widestUpset = 16;

void addScaled(Estimate& sum, const Estimate& part, double factor) {
  sum = {sum.value + factor * part.value, sum.low + factor * part.low, sum.high + factor * part.high};
}

/// 1 less the ratio, from its ends' least favourable pairs.
Estimate complementOfRatio(const Estimate& part, const Estimate& whole) {
  const auto complement = [](double some, double all, double ofNothing) {
    if (some == 0) return all > 0 ? 1 : ofNothing;
    return all > 0 ? std::max(0.0, 1 - some / all) : 0;
  };
  return {complement(part.value, whole.value, part.high == 0 ? 1 : 0), complement(part.high, whole.low, 1),
          complement(part.low, whole.high, 1)};
}

struct Shares {
  const Operation& operation;
  std::int64_t samples;
  double effort;

  /// Without any run, all count.
  Estimate of(double count, double runs) const {
    if (runs == 0) return {1, 0, 1};
    Estimate share = proportion(effort * count, effort * runs, operation.confidence);
    if (effort * count < 0.5) share.low = 0;  // and not a row of zeros with a digit at its end
    return share;
  }

  Estimate inWindow(const Harm& harm, double runs) const {
    Estimate share = of(harm.faults, runs);
    if (operation.outrunsData(samples))
      share.high =
          std::clamp(operation.inferencesInWindow() * of(harm.inferences, runs).high, share.high, 1.0);
    return share;
  }

  /// Of the dangerous faults, by the supervisor alone.
  Estimate seen(const MemoryDesign& plain) const {
    Estimate sum{0, 0, 0};
    double weights = 0;
    for (const FailureMode& mode : plain.modes) {
      if (mode.harm.faults == 0) continue;
      const double weight = operation.cellShares[mode.cells - 1] * mode.harm.faults;
      addScaled(sum, of(mode.harm.faults - mode.unseen.faults, mode.harm.faults), weight);
      weights += weight;
    }
    return weights > 0 ? Estimate{sum.value / weights, sum.low / weights, sum.high / weights} : Estimate{};
  }
};

}  // namespace

Operation Operation::of(const Settings& settings) {
  Operation operation{.rate = UpsetRate::orTypical(settings),
                      .rateUncertainty = settings.number("study.rate_uncertainty"),
                      .inferencesPerHour = 3600 * settings.number("study.inferences_per_second"),
                      .missionHours = settings.number("study.mission_hours"),
                      .dataSuffice = settings.text("study.data_covers_inputs") == "yes" ||
                                     settings.text("study.danger") == "loss",
                      .budgetFit = settings.number("study.budget_fit"),
                      .confidence = settings.number("study.confidence")};
  for (const double share : settings.numbers("study.multi_cell")) {
    operation.cellShares.push_back(share);
    operation.cellShares.front() -= share;
  }
  if (operation.cellShares.front() < -1e-9 || operation.cellShares.size() > widestUpset) {
    fail(Text::tr("study.multi_cell holds the shares of the upsets that hit 2, 3, ... up to %1 cells. They "
                  "may add up to 1 at most."),
         widestUpset);
  }
  if (operation.cellShares.size() > 1 && settings.has("faults.bits"))
    fail(
        Text::tr("Multi-cell upsets need all bits of a word, and the faults are only in faults.bits. Take a "
                 "campaign without that filter."));
  operation.cellShares.front() = std::max(0.0, operation.cellShares.front());
  return operation;
}

double Operation::inferencesInWindow() const {
  return std::max(1.0, std::ceil(inferencesPerHour * rate.windowHours * (1 - 1e-12)));
}

bool Operation::outrunsData(std::int64_t samples) const {
  return !dataSuffice && inferencesInWindow() > static_cast<double>(samples);
}

double Operation::chanceToMeet(std::int64_t dangerous, std::int64_t samples) const {
  const auto all = static_cast<double>(samples);
  const auto harmless = static_cast<double>(samples - dangerous);
  const double met = inferencesInWindow();
  if (dangerous == 0 || met > harmless) return dangerous > 0 ? 1 : 0;
  // Hypergeometric: the window's samples all differ.
  const auto logFactorial = [](double number) { return boost::math::lgamma(number + 1); };
  return -std::expm1(logFactorial(harmless) - logFactorial(harmless - met) - logFactorial(all) +
                     logFactorial(all - met));
}

QString verdictName(Verdict verdict) {
  return QStringList{"met", "not met", "undecided"}[std::to_underlying(verdict)];
}

Verdict verdictOn(const Estimate& estimate, double limit) {
  if (estimate.high <= limit) return Verdict::Met;
  return estimate.low > limit ? Verdict::NotMet : Verdict::Undecided;
}

double accumulatedFit(double words, int cells, int tolerated, double upsetsPerCellHour, double scrubHours,
                      const std::vector<double>& company) {
  if (tolerated >= cells) return 0;
  const double upset = -std::expm1(-upsetsPerCellHour * scrubHours);
  double failing = boost::math::ibeta(tolerated + 1.0, static_cast<double>(cells - tolerated), upset);
  std::vector<double> errors{1};  // the distribution of their number, after so many hits
  for (int hits = 1; hits <= tolerated; ++hits) {
    std::vector<double> after(errors.size() + company.size());
    for (std::size_t before = 0; before < errors.size(); ++before) {
      for (std::size_t more = 0; more < company.size(); ++more)
        after[before + more + 1] += errors[before] * company[more];
    }
    errors = after;
    failing += boost::math::pdf(boost::math::binomial(cells, upset), hits) *
               std::ranges::fold_left(errors | std::views::drop(tolerated + 1), 0.0, std::plus{});
  }
  return 1e9 * words * failing / scrubHours;
}

Assessment::Assessment(const SafetyState& state, const Operation& operation, std::size_t design,
                       bool isSupervised, double effort)
    : dangerousShare{0, 0, 0}, dangerousShareOnData{0, 0, 0}, dangerousInferences{0, 0, 0} {
  const Shares shares{operation, state.tally.samples, effort};
  const MemoryDesign& plain = state.designs.front();
  const MemoryDesign& own = state.designs[design];
  for (const FailureMode& mode : plain.modes) {
    const double weight = operation.cellShares[mode.cells - 1];
    addScaled(dangerousShare, shares.inWindow(mode.harm, mode.runs), weight);
    addScaled(dangerousShareOnData, shares.of(mode.harm.faults, mode.runs), weight);
    addScaled(dangerousInferences, shares.of(mode.harm.inferences, mode.runs), weight);
  }

  const auto fitOf = [&](std::int64_t bits) {
    return operation.rate.fitPerMbit * static_cast<double>(bits) / 1e6;
  };
  const double raw = fitOf(state.bits + own.checkBits);
  // The rate's own uncertainty comes last, since the shares do not depend on it.
  const double lower = 1 - operation.rateUncertainty;
  const double higher = 1 + operation.rateUncertainty;
  // Nothing says that accumulated upsets are dangerous, or that they are not.
  residualFit = {own.accumulatedFit, 0, own.accumulatedFitHigh / higher};
  for (const FailureMode& mode : own.modes) {
    ModeAssessment& line = modes.emplace_back(
        &mode, operation.cellShares[mode.cells - 1] * fitOf(mode.hitsChecks ? own.checkBits : state.bits),
        shares.of(mode.harm.faults, mode.runs), Estimate{0, 0, 0});
    addScaled(line.residualFit, shares.inWindow(isSupervised ? mode.unseen : mode.harm, mode.runs),
              line.rawFit * mode.escaping);
    addScaled(residualFit, line.residualFit, 1);
  }

  spfm = complementOfRatio(residualFit, {raw, raw, raw});
  Estimate unprotectedFit{0, 0, 0};
  addScaled(unprotectedFit, dangerousShare, fitOf(state.bits));
  coverage = complementOfRatio(residualFit, unprotectedFit);
  if (design == 0 && !isSupervised) coverage = {0, 0, 0};
  if (design == 0 && isSupervised && !operation.outrunsData(state.tally.samples))
    coverage = shares.seen(plain);
  for (const double least : {0.6, 0.9, 0.99}) {
    if (coverage.low >= least) coverageClass = least;
  }

  rawFit = {raw, lower * raw, higher * raw};
  residualFit = {residualFit.value, lower * residualFit.low, higher * residualFit.high};
  for (ModeAssessment& line : modes)
    line.residualFit = {line.residualFit.value, lower * line.residualFit.low, higher * line.residualFit.high};
  verdict = verdictOn(residualFit, operation.budgetFit);
  if (isSupervised) {
    addScaled(falseAlarmsPerHour,
              proportion(static_cast<double>(state.falseAlarms), static_cast<double>(state.tally.samples),
                         operation.confidence),
              operation.inferencesPerHour);
  }
}

std::optional<std::int64_t> faultsToDecide(const SafetyState& state, const Operation& operation) {
  constexpr double reserve = 1.5;  // the estimate itself will move
  const auto done = static_cast<double>(state.roundFirst);
  for (int step = 1; reserve * done * std::pow(1.1, step) <= mostSafetyFaults; ++step) {
    const double effort = std::pow(1.1, step);
    if (Assessment(state, operation, state.chosen, state.supervisorBits > 0, effort).verdict ==
        Verdict::Undecided)
      continue;
    const double faults = reserve * effort * done;
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(faults)) - 1));
    return std::llround(std::ceil(faults / unit) * unit);
  }
  return std::nullopt;
}

}  // namespace seula
