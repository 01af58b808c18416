#pragma once

#include <memory>

#include "core/campaign/campaigns.h"
#include "core/campaign/slurm.h"
#include "core/documents/selftest.h"
#include "core/studies/overview.h"

namespace seula {

/// What commands print on standard output: text for people, or one JSON document.
class Output {
 public:
  virtual ~Output() = default;

  virtual void model(const ModelOverview& overview) = 0;
  virtual void campaign(const CampaignView& view) = 0;
  virtual void campaigns(const std::vector<CampaignRecord>& records) = 0;
  /// `write` gives its sink the column names, and then the rows.
  virtual void table(const std::function<void(const RowSink&)>& write) = 0;
  virtual void selfTest(const SelfTest& test) = 0;
  virtual void submitted(const SlurmJobs& jobs) = 0;
  virtual void savedFile(const QString& path) = 0;
  /// The message goes to standard error as well.
  virtual void error(const QString& message) = 0;
};

std::unique_ptr<Output> textOutput();
std::unique_ptr<Output> jsonOutput();

}  // namespace seula
