#pragma once

#include <span>

#include "core/graph/architectures.h"
#include "core/graph/trainer.h"

namespace seula {

/// How a supervisor is built and trained.
struct Recipe {
  Recipe(bool ofPaper, std::int64_t classes);

  /// For the epoch after those that had these validation losses.
  double learningRate(std::span<const double> losses, std::int64_t epochs) const;

  bool isPaper;
  Shape widths;  // of the layers
  std::int64_t batchSize = 128;
  Optimiser optimiser = Optimiser::AdamW;
};

/// From features to the log-odds of an error: [rows, 1].
Graph supervisorNetwork(std::int64_t features, const Shape& widths, const ParameterSource& source);

}  // namespace seula
