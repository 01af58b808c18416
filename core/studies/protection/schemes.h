#pragma once

#include "core/studies/protection/protection_state.h"

namespace seula {

/// From the finished searches: the state's schemes, and the evaluations that they get. `custom` are the
/// user's masks by layer, or empty.
void planEvaluations(ProtectionState& state, const Settings& settings, const Workload& workload,
                     std::span<const Word> custom);

Coding codingOf(const Settings& settings, const Scheme& scheme);

/// How many images a draw of the table's figures sees.
std::int64_t evaluationSamplesFor(const Graph& graph);

}  // namespace seula
