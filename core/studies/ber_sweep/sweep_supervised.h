#pragma once

#include "core/studies/ber_sweep/sweep_state.h"

namespace seula {

/// Adds the figures and the table of a sweep that carries a supervisor, and what it found.
void addSupervisorResults(Results& results, const Settings& settings, const SweepState& state);

}  // namespace seula
