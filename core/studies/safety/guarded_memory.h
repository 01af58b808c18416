#pragma once

#include "core/faults/upset_source.h"
#include "core/studies/safety/assessment.h"
#include "core/studies/shared/workload.h"

namespace seula {

/// A memory under upsets of several widths, behind a code or without one.
class GuardedMemory {
 public:
  GuardedMemory(std::string name, std::string code, TargetMemory memory, const Settings& settings);

  /// With what follows from the code and the layout alone.
  const MemoryDesign& design() const { return design_; }
  /// Where single flips hit.
  const UpsetSource& flips() const { return upsets_.front(); }
  /// The faults that an upset of a mode leaves, unless it does not escape the code. One in the values starts
  /// at `bit`, and one in the check bits where `number` decides.
  std::optional<FaultSet> faultsOf(const FailureMode& mode, Location bit, std::int64_t number) const;

 private:
  std::optional<FaultSet> escaping(int cells, Location start) const;
  double escapingShare(const FailureMode& mode) const;
  double accumulation(const Operation& operation, double rateFactor) const;
  bool holdsChecks(std::uint32_t target) const {
    return memory_.targets()[target].format().name() == NumberFormat::checkBit;
  }

  TargetMemory memory_;
  bool stops_;  // when a decoder flags an error
  std::uint64_t seed_;
  std::vector<UpsetSource> upsets_;  // by cells, from 1
  std::int64_t valueBits_ = 0;
  MemoryDesign design_;
};

/// The first has no code. `chosen` is the position of the one that [protection] describes.
struct GuardedMemories {
  static std::vector<Key> keys();
  /// `plain` has no code.
  GuardedMemories(const Settings& settings, const TargetMemory& plain, InputLedger& ledger);

  std::vector<GuardedMemory> all;
  std::size_t chosen = 0;
};

/// The settings without the code of [protection].
Settings withoutCode(Settings settings);

}  // namespace seula
