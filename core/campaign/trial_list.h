#pragma once

#include "core/campaign/campaigns.h"

namespace seula {

/// One stored trial.
struct TrialEntry {
  std::int64_t faultSet = 0;
  std::int64_t sample = 0;
  Outcome outcome = Outcome::Masked;
  QString faults;
};

/// Some of a campaign's trials as they stood at one moment, by fault set and then by sample. It holds two
/// numbers for each fault set, and reads the rest when asked. Any thread may use it.
class TrialList {
 public:
  struct Choice {
    TrialFilter filter;
    bool failuresOnly = false;
    std::optional<std::int64_t> sample;
    std::vector<std::int64_t> labels;  // by sample; needed if the filter has a label
  };
  /// Throws if the campaign is of a kind that has no trials.
  TrialList(const Campaigns& campaigns, CampaignId id, Choice choice);

  std::int64_t size() const { return ends_.empty() ? 0 : ends_.back(); }
  /// Fewer at the end of the list.
  std::vector<TrialEntry> entries(std::int64_t first, std::int64_t count) const;
  /// The position of the first trial with another finite answer, else of the first that fails, else 0.
  std::int64_t mostTelling() const { return firstCritical_.value_or(firstFailure_.value_or(0)); }
  /// Of any fault set of the campaign, in this list or not.
  std::vector<Upset> upsets(std::int64_t faultSet, std::int64_t sample) const;
  /// The first trial of that fault set that fails, else its first.
  std::int64_t tellingSample(std::int64_t faultSet) const;

 private:
  FaultRow row(std::int64_t faultSet) const;
  void visitChosen(const FaultRow& row, const auto& visit) const;

  QString database_;
  CampaignId id_;
  Choice choice_;
  std::shared_ptr<const TrialReader> reader_;
  std::vector<std::int64_t> faultSets_;
  std::vector<std::int64_t> ends_;  // for each of those: the trials up to and including its own
  std::optional<std::int64_t> firstCritical_;
  std::optional<std::int64_t> firstFailure_;
};

}  // namespace seula
