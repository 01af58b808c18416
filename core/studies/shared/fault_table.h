#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// The table `faults` of a campaign whose state has a Tally under "tally": a row for each fault, which a
/// replay campaign accepts as its list.
LongTable faultTable();

/// The layer that a weight belongs to, "conv1" for "conv1.weight". Other parameters keep their names.
QString layerName(const std::string& parameter);

}  // namespace seula
