#pragma once

#include "core/studies/instructions/instructions_state.h"

namespace seula {

/// Adds each instruction's predicted and measured proneness, and how well the predictors did.
void describePredictions(const InstructionsState& state, double confidence, Results& results);

}  // namespace seula
