#pragma once

#include "core/studies/shared/data_settings.h"

namespace seula {

/// The network that a training starts from, with its data: a new one, or the model of the settings.
struct TrainingSetup {
  /// `kind` is a value of study.architecture.
  TrainingSetup(const Settings& settings, const QString& kind, InputLedger& ledger);

  Dataset data;
  at::Tensor training;  // sample numbers, in random order
  at::Tensor heldOut;
  Shape sampleShape;
  std::int64_t classes = 0;
  std::string architecture;  // empty for a network that is saved as a graph
  Graph graph;               // empty for an autoencoder, which is built in stages
  TrainedOn trainedOn;
};

Key holdoutKey();

}  // namespace seula
