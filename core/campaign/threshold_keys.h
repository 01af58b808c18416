#pragma once

#include "core/campaign/settings.h"
#include "core/results/results.h"

namespace seula {

/// `study.threshold` and `study.false_alarms`, of which a campaign has one at most.
std::vector<Key> thresholdKeys();
/// Throws if the settings have both.
std::optional<Threshold> thresholdIn(const Settings& settings);
void setThreshold(Settings& settings, Threshold threshold);

}  // namespace seula
