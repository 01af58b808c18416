#pragma once

#include "core/studies/safety/safety_state.h"
#include "core/studies/shared/upset_rate.h"

namespace seula {

/// How the memory is used, and what it is held to.
struct Operation {
  /// Throws if the settings contradict each other.
  static Operation of(const Settings& settings);

  UpsetRate rate;
  double rateUncertainty = 0;         // relative, either way
  std::vector<double> cellShares{1};  // of the upsets that hit 1, 2, ... cells
  double inferencesPerHour = 0;
  double missionHours = 0;
  bool dataSuffice =
      false;  // they are declared to cover the operating inputs, or danger is a loss of accuracy
  double budgetFit = 0;
  double confidence = 0.95;

  /// At least 1.
  double inferencesInWindow() const;
  /// Whether a fault meets more inputs than it was tried on, so that what was measured is a lower bound.
  bool outrunsData(std::int64_t samples) const;
  /// That a window meets one of the `dangerous` among the samples.
  double chanceToMeet(std::int64_t dangerous, std::int64_t samples) const;
};

enum class Verdict : std::uint8_t { Met, NotMet, Undecided };
/// For scripts.
QString verdictName(Verdict verdict);
/// Of a number that is to be at most the limit.
Verdict verdictOn(const Estimate& estimate, double limit);

/// The failures an hour, times 10^9, of `words` codewords with `cells` cells each, of which more than
/// `tolerated` are upset between two scrubs.
/// `company` has the shares of the upset cells that stand for 1, 2, ... errors, since their neighbours in the
/// codeword are upset with them.
double accumulatedFit(double words, int cells, int tolerated, double upsetsPerCellHour, double scrubHours,
                      const std::vector<double>& company = {1});

/// One line of an FMEDA.
struct ModeAssessment {
  const FailureMode* mode = nullptr;
  double rawFit = 0;
  Estimate dangerousShare;  // of the upsets that escape the code
  Estimate residualFit;
};

/// Rates in FIT. Upper ends allow for the inputs that were not tried, if there are any.
struct Assessment {
  /// `effort` multiplies all counts, to see what more faults would decide.
  Assessment(const SafetyState& state, const Operation& operation, std::size_t design, bool isSupervised,
             double effort = 1);

  Estimate rawFit;
  Estimate dangerousShare;  // without any protection
  Estimate dangerousShareOnData;
  Estimate dangerousInferences;
  Estimate residualFit;
  Estimate coverage;
  double coverageClass = 0;  // the highest of 0.6, 0.9 and 0.99 that the lower end reaches
  Estimate spfm;
  Estimate falseAlarmsPerHour{0, 0, 0};
  Verdict verdict = Verdict::Undecided;
  std::vector<ModeAssessment> modes;
};

constexpr std::int64_t mostSafetyFaults = 10'000'000;
/// How many faults would probably decide an undecided design; nothing if no number up to the limit does.
std::optional<std::int64_t> faultsToDecide(const SafetyState& state, const Operation& operation);

}  // namespace seula
