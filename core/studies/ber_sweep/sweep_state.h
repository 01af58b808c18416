#pragma once

#include "core/stats/roc.h"
#include "core/studies/shared/answers.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/json_state.h"

namespace seula {

/// What a supervisor made of a draw. The first two count finite outputs only.
struct Verdicts {
  std::int64_t caught = 0;
  std::int64_t falseAlarms = 0;
  std::int64_t correctAfterReload =
      0;  // an alarm, or an output that is not finite, gives the fault-free answer

  Verdicts& operator+=(const Verdicts& other) {
    caught += other.caught;
    falseAlarms += other.falseAlarms;
    correctAfterReload += other.correctAfterReload;
    return *this;
  }
};

/// One rate, in the whole network or in one target.
struct SweepPoint {
  static constexpr int everywhere = -1;

  double ber = 0;
  int target = everywhere;
  std::int64_t plannedDraws = 0;
  std::vector<Answers> draws;  // those that have begun
  std::map<std::string, ScoreCounts>
      scores;                      // by detector, for the whole network; changed answers are positive
  std::vector<Verdicts> verdicts;  // by draw, for the whole network under a supervisor
};

/// Draw d of point p is the fault set d * points + p, so that all points advance together. Its stratum is p.
struct SweepState {
  Batching batching;
  std::vector<TargetInfo> targets;
  std::int64_t samples = 0;
  std::int64_t classes = 0;
  bool labelled = true;
  std::int64_t saturated = 0;
  std::vector<SweepPoint> points;  // those for the whole network first
  std::int64_t roundFirst = 0;     // the current round's fault sets; none when the study is complete
  std::int64_t roundEnd = 0;

  std::int64_t pointOf(std::int64_t faultSet) const { return faultSet % std::ssize(points); }
  std::int64_t drawOf(std::int64_t faultSet) const { return faultSet / std::ssize(points); }
  std::int64_t faultSetOf(std::int64_t point, std::int64_t draw) const {
    return draw * std::ssize(points) + point;
  }
  /// The sum over all draws.
  Answers total() const {
    Answers sum;
    for (const SweepPoint& point : points) {
      for (const Answers& draw : point.draws) sum += draw;
    }
    return sum;
  }
  SweepState& operator+=(const SweepState& shard) {
    for (auto [point, added] : std::views::zip(points, shard.points)) {
      addEach(point.draws, added.draws);
      addEach(point.verdicts, added.verdicts);
      for (const auto& [detector, counts] : added.scores) point.scores[detector] += counts;
    }
    return *this;
  }
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScoreCounts, bins)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Verdicts, caught, falseAlarms, correctAfterReload)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SweepPoint, ber, target, plannedDraws, draws, scores,
                                                verdicts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SweepState, batching, targets, samples, classes, labelled, saturated,
                                   points, roundFirst, roundEnd)

}  // namespace seula
