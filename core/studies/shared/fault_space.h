#pragma once

#include <nlohmann/json.hpp>

#include "core/campaign/settings.h"
#include "core/faults/upset_source.h"
#include "core/results/results.h"
#include "core/studies/shared/target_info.h"

namespace seula {

class TargetMemory;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TargetInfo, name, parameter, shape, format, isTransient)

std::vector<TargetInfo> describeTargets(const TargetMemory& memory);

/// The positions that the key lists, or without it all of the `widest` target's.
Word bitsNamed(const Settings& settings, const QString& key, int widest);

/// `faults.layers` and `faults.bits`.
std::vector<Key> filterKeys();
/// Those, the fault model's and the keys of [memory], and then `own`.
std::vector<Key> faultModelKeys(const std::vector<Key>& own);

/// Where and how faults hit these targets. Keys that the settings lack have their defaults. Throws if a
/// filter matches nothing, or the keys do not fit each other.
UpsetSource upsetSourceFor(const Settings& settings, std::span<const TargetInfo> targets);

/// The columns of addressFields().
inline const QStringList addressColumns{"entry", "memory_word", "memory_bit"};
Row addressFields(const MemoryLayout& layout, Location location);

}  // namespace seula
