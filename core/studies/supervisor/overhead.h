#pragma once

#include "core/studies/shared/workload.h"
#include "core/studies/supervisor/stored_supervisor.h"

namespace seula {

/// Times whole passes of the network on the fast engine, and the supervisor's work within and after them: for
/// single samples, and for a batch. Nothing if stopped.
std::optional<std::vector<Timing>> timeSupervisor(const Workload& workload, const FoldSupervisor& supervisor,
                                                  std::stop_token stop);

}  // namespace seula
