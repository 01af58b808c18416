#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

struct SlurmRequest {
  QString program;   // Seula, where the nodes find it
  QString database;  // for the merged campaign
  std::int64_t shards = 1;
  EngineOptions engine;  // of each shard
  QStringList sbatchOptions;
};

struct SlurmJobs {
  QString folder;  // of the scripts, the logs and the shards' databases
  QString array;
  QString merge;
};

/// Checks the campaign and its inputs, and queues its shards as a job array with a merge after it. The folder
/// is a new one beside the database.
SlurmJobs submitToSlurm(const Settings& settings, const SlurmRequest& request, StudyKinds kinds);

}  // namespace seula
