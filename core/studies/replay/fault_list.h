#pragma once

#include "core/studies/shared/flips.h"

namespace seula {

/// Reads CSV with the columns Layer, TensorIndex and Bit, or layer, index and bit, and optionally sample.
/// The flips are numbered in the list's order. Errors name the line.
std::vector<Flip> parseFaultList(const QString& text, const ParameterMemory& memory, std::int64_t samples);

}  // namespace seula
