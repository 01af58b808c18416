#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

// Both are for a campaign whose state has a Tally under "tally".

/// The table `faults`: a row for each word that an event hit. A replay campaign accepts it as its list.
LongTable faultTable();
/// StudyKind::readTrials.
std::unique_ptr<TrialReader> readTalliedTrials(const Settings& settings, const std::string& state);

}  // namespace seula
