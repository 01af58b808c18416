#pragma once

#include "core/campaign/trial_reader.h"
#include "core/studies/shared/target_info.h"

namespace seula {

/// Reads the trials of a campaign whose rows hold their faults.
class StoredFaults final : public TrialReader {
 public:
  explicit StoredFaults(std::vector<TargetInfo> targets) : targets_(std::move(targets)) {}

  std::vector<Upset> upsets(const FaultRow& row, std::int64_t sample) const override;
  QString describe(const FaultRow& row) const override;

 private:
  std::uint32_t targetOf(const Fault& fault) const;

  std::vector<TargetInfo> targets_;
};

}  // namespace seula
