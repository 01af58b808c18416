#pragma once

#include <chrono>

#include "core/campaign/campaigns.h"
#include "core/campaign/runner.h"
#include "core/store/store.h"

namespace seula {

/// One stretch of running a stored campaign: commits its progress every few seconds, and reports it.
class StoredRun {
 public:
  using Clock = std::chrono::steady_clock;
  using Viewer = std::function<CampaignView(const CampaignRecord&, const std::string& state)>;

  /// `began` is when loading the inputs began, which counts as running time.
  StoredRun(Store& store, CampaignRecord record, Study& study, std::int64_t nextUnit, Shard shard,
            Clock::time_point began);

  /// Throws only if the store fails.
  CampaignView run(const RunOptions& options, const Viewer& viewer, std::stop_token stop);

 private:
  void updateRecord();
  void commit();
  void report(const RunOptions& options, const Viewer& viewer);

  Store& store_;
  CampaignRecord record_;
  Study& study_;
  Runner runner_;
  const double earlierSeconds_;
  const double earlierProgress_;
  const Clock::time_point began_;
  const Clock::time_point loaded_ = Clock::now();
  Clock::time_point nextCommit_;
  Clock::time_point nextReport_;
  bool storeFailed_ = false;
};

}  // namespace seula
