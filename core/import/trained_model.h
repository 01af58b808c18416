#pragma once

#include "core/import/model.h"
#include "core/import/safetensors.h"

namespace seula {

/// Nothing if trainedModelFile() did not write it.
std::optional<Model> trainedModel(const Safetensors& file);

}  // namespace seula
