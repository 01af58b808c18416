#pragma once

#include "core/studies/shared/flips.h"

namespace seula {

enum class Sampling : std::uint8_t {
  Uniform,  // every stored bit is as likely as any other
  Cells,    // the bit positions of each parameter take turns
};

/// Draws the flips of a resiliency campaign, with replacement. Each follows from the seed and its position.
class FlipSampler {
 public:
  FlipSampler(const ParameterMemory& memory, std::int64_t samples, Sampling sampling, std::uint64_t seed);

  std::int64_t cellCount() const { return std::ssize(cells_); }
  Flip draw(std::int64_t position) const;
  /// FaultRow::weight for a flip in this target.
  double weightOf(std::size_t target) const;

  /// The draws from `first` to before `end`, block by block with the blocks in random order, and numbered in
  /// that order.
  std::vector<Flip> drawByBlock(std::int64_t first, std::int64_t end, std::int64_t blockSamples) const;

 private:
  const ParameterMemory& memory_;
  std::int64_t samples_;
  Sampling sampling_;
  std::uint64_t seed_;
  std::vector<Flip> cells_;  // target and bit
};

}  // namespace seula
