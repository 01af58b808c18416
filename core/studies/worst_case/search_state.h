#pragma once

#include "core/studies/shared/answers.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/json_state.h"

namespace seula {

/// A flip that the search chose, or may.
struct Candidate {
  Location location;
  Word before = 0;  // with the earlier flips in it
  double loss = 0;  // on the search's samples, with this flip and the earlier ones
};

struct RandomPoint {
  std::int64_t flips = 0;
  std::vector<Answers> draws;
};

/// The first n flips are fault set n, whose stratum is n too.
struct SearchState {
  /// What the current round does. The first three repeat for each flip.
  enum class Phase : std::uint8_t { Measure, Propose, Try, Random, Complete };

  Batching batching;
  std::vector<TargetInfo> targets;
  std::int64_t searchSamples = 0;
  std::int64_t heldOut = 0;  // the other samples, on which accuracy is measured
  bool labelled = true;
  double ruin = 0;  // the accuracy at or below which the network counts as ruined
  Phase phase = Phase::Measure;
  std::vector<Candidate> flips;
  std::vector<Candidate> candidates;  // for the next flip
  std::vector<Answers> guided{{}};    // by number of flips, from 0
  std::vector<RandomPoint> random;
  bool ranOut = false;  // of flips that the gradient shows as harmful
  std::int64_t unitsDone = 0;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Location, target, element, bit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Candidate, location, before, loss)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RandomPoint, flips, draws)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SearchState, batching, targets, searchSamples, heldOut, labelled, ruin,
                                   phase, flips, candidates, guided, random, ranOut, unitsDone)

/// The finding, summary, tables and figure of a SearchState.
Results describeSearch(const Settings& settings, const std::string& text);

}  // namespace seula
