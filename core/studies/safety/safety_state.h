#pragma once

#include "core/studies/shared/json_state.h"
#include "core/studies/shared/tally.h"

namespace seula {

/// What some faults did on all samples.
struct Harm {
  double faults = 0;      // each with its probability of being dangerous in one window
  double inferences = 0;  // each fault with its share of dangerous ones
};

/// The upsets of one width in the values, or in the check bits, of a memory.
struct FailureMode {
  int cells = 1;
  bool hitsChecks = false;
  double escaping = 1;  // the share that a code neither corrects nor turns into a stop; counted, not sampled
  double runs = 0;      // sampled upsets among those
  Harm harm;
  Harm unseen;  // the part of it for which the supervisor raises no alarm
};

/// The memory without a code, or behind one.
struct MemoryDesign {
  std::string name;  // "none", a code's, "masks" or "plan"
  std::string code;
  std::int64_t checkBits = 0;
  double accumulatedFit = 0;      // upsets that meet in one codeword, beyond what it corrects
  double accumulatedFitHigh = 0;  // at the upper end of the upset rate
  std::vector<FailureMode> modes;
};

/// What one fault set has done on the samples so far.
struct Damage {
  std::int64_t dangerous = 0;  // inferences
  std::int64_t unseen = 0;
  std::int64_t lost = 0;  // right answers, less those gained
  std::int64_t lostUnseen = 0;

  Damage& operator+=(const Damage& other);
};

struct SafetyState {
  Batching batching;
  Tally tally;                 // of the single flips without a code
  bool oneSampleEach = false;  // for the table of faults
  std::int64_t bits = 0;
  std::int64_t otherBits = 0;  // of the network's parameters
  std::int64_t plannedFaults = 0;
  std::int64_t storedFaults = 0;      // among them, those that the other campaign drew
  bool isListed = false;              // by the user, for a replay
  std::vector<MemoryDesign> designs;  // the first has no code
  std::size_t chosen = 0;
  std::vector<Harm> byTarget;  // of the single flips without a code
  std::vector<double> runsByTarget;
  std::int64_t supervisorBits = 0;  // 0 without one
  std::int64_t falseAlarms = 0;     // on the samples
  std::int64_t roundFirst = 0;      // the current round's faults; none when the study is complete
  std::int64_t roundEnd = 0;
  std::vector<Damage> pending;  // by fault set of the round
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Harm, faults, inferences)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FailureMode, cells, hitsChecks, escaping, runs, harm, unseen)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MemoryDesign, name, code, checkBits, accumulatedFit, accumulatedFitHigh,
                                   modes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Damage, dangerous, unseen, lost, lostUnseen)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SafetyState, batching, tally, oneSampleEach, bits, otherBits,
                                   plannedFaults, storedFaults, isListed, designs, chosen, byTarget,
                                   runsByTarget, supervisorBits, falseAlarms, roundFirst, roundEnd, pending)

inline Damage& Damage::operator+=(const Damage& other) {
  dangerous += other.dangerous;
  unseen += other.unseen;
  lost += other.lost;
  lostUnseen += other.lostUnseen;
  return *this;
}

}  // namespace seula
