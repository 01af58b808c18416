#pragma once

#include "core/faults/upset_source.h"
#include "core/studies/shared/tally.h"

namespace seula {

/// Sorts the tally's cells into a few strata by how much their events change a tensor, and gives each its
/// share of the trials. It runs no trial, so the plan follows from the settings alone. Where all cells look
/// alike, or the entries' error rates differ, the tally gets no strata, and sampling is uniform.
void planStrata(Tally& tally, const Workload& workload, const UpsetSource& source);

}  // namespace seula
