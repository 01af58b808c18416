#pragma once

#include "core/studies/shared/data_settings.h"

namespace seula {

/// The network that a training starts from, with its data: a new one, or the model of the settings.
struct TrainingSetup {
  TrainingSetup(const Settings& settings, InputLedger& ledger);

  Dataset data;
  std::string architecture;  // empty when a model is fine-tuned
  Graph graph;
  TrainedOn trainedOn;
};

}  // namespace seula
