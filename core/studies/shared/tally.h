#pragma once

#include <nlohmann/json.hpp>

#include "core/graph/shape.h"
#include "core/store/records.h"

namespace seula {

class Workload;

struct Counts {
  std::int64_t faults = 0;
  std::int64_t trials = 0;
  std::int64_t failures = 0;
  std::int64_t squares = 0;  // the sum over faults of their trials squared

  Counts& operator+=(const Counts& other);
};

/// A parameter that faults hit, with the counts for each of its bits and for each true class.
struct TargetTally {
  std::string name;
  std::uint32_t parameter = 0;  // what Fault::parameter says
  Shape shape;
  std::string format;
  std::vector<Counts> byBit;
  std::vector<Counts> byClass;  // empty without labels
};

/// The running counts of a campaign of single flips. A cell is one bit position of one target.
struct Tally {
  std::vector<TargetTally> targets;
  std::vector<std::string> classNames;
  std::int64_t samples = 0;
  std::int64_t saturated = 0;
  std::array<std::int64_t, 5> outcomes{};  // by Outcome

  Tally() = default;
  explicit Tally(const Workload& workload);

  /// What FaultRow::stratum holds.
  static std::int64_t stratumOf(std::size_t target, int bit) {
    return static_cast<std::int64_t>(target) * mostBits + bit;
  }
  const TargetTally& targetOf(const FaultRow& row) const { return targets.at(row.stratum / mostBits); }
  static std::int64_t bitOf(const FaultRow& row) { return row.stratum % mostBits; }

  /// `earlier`: the trials that this very fault has had in rows before.
  void add(const FaultRow& row, const Workload& workload, std::int64_t earlier = 0);
  Counts total() const;

 private:
  static constexpr std::int64_t mostBits = 32;
};

// Counts are the bulk of a checkpoint, and so are written as arrays of their four numbers.
void to_json(nlohmann::json& json, const Counts& counts);    // NOLINT(readability-identifier-naming)
void from_json(const nlohmann::json& json, Counts& counts);  // NOLINT(readability-identifier-naming)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TargetTally, name, parameter, shape, format, byBit, byClass)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tally, targets, classNames, samples, saturated, outcomes)

}  // namespace seula
