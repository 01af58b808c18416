#pragma once

#include <stop_token>

#include "core/studies/shared/workload.h"

namespace seula {

/// A planned flip of one bit.
struct Flip {
  std::int64_t number = 0;  // of its row
  std::uint32_t target = 0;
  std::uint32_t element = 0;
  std::int32_t bit = 0;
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

/// A row for each flip: on its own sample, or on the whole block. Nothing if stopped.
std::optional<Records> runFlips(const Workload& workload, const FlipUnit& unit, std::stop_token stop);

}  // namespace seula
