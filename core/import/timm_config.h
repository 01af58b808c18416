#pragma once

#include <QFileInfo>
#include <optional>

#include "core/data/preprocessing.h"
#include "core/graph/graph.h"
#include "core/support/files.h"

namespace seula {

/// What timm's models on the Hugging Face hub say about their input.
struct TimmConfig {
  Shape input;
  Preprocessing preprocessing;
};

/// From the config.json beside the weights, if that is timm's. It then counts towards the model's hash.
std::optional<TimmConfig> timmConfigBeside(const QFileInfo& weights, HashingReader& reader);

}  // namespace seula
