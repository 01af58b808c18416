#pragma once

#include <nlohmann/json.hpp>

#include "core/faults/memory_layout.h"
#include "core/results/results.h"
#include "core/store/records.h"
#include "core/studies/shared/target_info.h"

namespace seula {

class Workload;

struct Counts {
  std::int64_t faults = 0;
  std::int64_t trials = 0;
  std::int64_t failures = 0;
  std::int64_t squares = 0;  // the sum over faults of their trials squared

  Counts& operator+=(const Counts& other);
};

/// A tensor that faults hit, with the counts for each of its bits and for each true class.
struct TargetTally : TargetInfo {
  Word exposed = ~Word{0};  // the bits at which events can start
  std::vector<Counts> byBit;
  std::vector<Counts> byClass;      // empty without labels; with strata, all classes for each in turn
  std::vector<std::size_t> strata;  // by bit, under guided sampling

  std::size_t stratumAt(std::size_t bit) const { return strata.empty() ? 0 : strata[bit]; }
  bool hasCell(std::size_t bit) const { return bit < byBit.size() && (exposed >> bit & 1) != 0; }
};

/// The running counts of a campaign of single events. A cell is one bit position of one target, and has the
/// events that start there.
struct Tally {
  std::vector<TargetTally> targets;
  std::vector<std::string> classNames;
  std::int64_t samples = 0;
  std::int64_t saturated = 0;
  std::array<std::int64_t, 5> outcomes{};  // by Outcome
  bool onlyFlips = true;                   // each event flips one bit
  bool isNoise = false;                    // events have no bit, and count as bit 0
  std::vector<std::int64_t> shares;        // under guided sampling: the ratios of the strata's trials

  Tally() = default;
  Tally(const Workload& workload, const MemoryLayout& layout);

  std::vector<TargetInfo> targetInfos() const { return {targets.begin(), targets.end()}; }

  /// What FaultRow::stratum holds.
  static std::int64_t stratumOf(std::size_t target, int bit) {
    return static_cast<std::int64_t>(target) * mostBits + bit;
  }
  const TargetTally& targetOf(const FaultRow& row) const { return targets.at(row.stratum / mostBits); }
  static std::int64_t bitOf(const FaultRow& row) { return row.stratum % mostBits; }
  /// The trials of one target or all, and one bit or all.
  TrialFilter filterFor(const TargetTally* target, std::optional<std::size_t> bit) const;

  /// `earlier`: the trials that this very fault has had in rows before.
  void add(const FaultRow& row, const Workload& workload, std::int64_t earlier = 0);
  Counts total() const;
  /// Adds the counts of the same targets.
  Tally& operator+=(const Tally& other);

 private:
  static constexpr std::int64_t mostBits = 32;
};

// Counts are the bulk of a checkpoint, and so are written as arrays of their four numbers.
void to_json(nlohmann::json& json, const Counts& counts);    // NOLINT(readability-identifier-naming)
void from_json(const nlohmann::json& json, Counts& counts);  // NOLINT(readability-identifier-naming)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TargetTally, name, parameter, shape, format, isTransient,
                                                exposed, byBit, byClass, strata)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Tally, targets, classNames, samples, saturated, outcomes,
                                                onlyFlips, isNoise, shares)

/// StudyKind::addShard for a state that has all its counts in a field `tally`.
std::string addTalliedShard(const std::string& state, const std::string& shard);

}  // namespace seula
