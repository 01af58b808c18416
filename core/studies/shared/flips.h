#pragma once

#include <stop_token>

#include "core/faults/memory_layout.h"
#include "core/studies/shared/workload.h"

namespace seula {

/// A planned event, by the bit at which it starts.
struct Flip {
  std::int64_t number = 0;  // of its row
  Location start;
  std::int32_t sample = everySample;

  static constexpr std::int32_t everySample = -1;
};

/// A unit of work: flips to run on one block.
struct FlipUnit {
  Block block;
  std::span<const Flip> flips;
};

/// Cuts flips that each name a sample into units. Those of one block are next to each other.
std::vector<FlipUnit> unitsBySample(std::span<const Flip> flips, const Workload& workload,
                                    const Batching& batching);

using UpsetsOfFlip = std::function<std::vector<Upset>(const Flip&)>;

/// A row for each flip: on its own sample, or on the whole block. Nothing if stopped.
std::optional<Records> runFlips(const Workload& workload, const FlipUnit& unit, const UpsetsOfFlip& upsetsOf,
                                std::stop_token stop);

}  // namespace seula
