#pragma once

#include "core/faults/upset_source.h"
#include "core/studies/shared/flips.h"

namespace seula {

enum class Sampling : std::uint8_t {
  Uniform,  // every exposed bit is as likely as its entry's error rate says
  Cells,    // the bit positions of each parameter take turns
};

/// Draws the flips of a resiliency campaign, with replacement. Each follows from the seed and its position.
class FlipSampler {
 public:
  FlipSampler(const UpsetSource& source, std::int64_t samples, Sampling sampling, std::uint64_t seed);

  std::int64_t cellCount() const { return std::ssize(cells_); }
  Flip draw(std::int64_t position) const;
  std::vector<Upset> upsetsOf(const Flip& flip) const;
  /// FaultRow::weight for a flip in this target.
  double weightOf(std::size_t target) const;

  /// The draws from `first` to before `end`, block by block with the blocks in random order, and numbered in
  /// that order.
  std::vector<Flip> drawByBlock(std::int64_t first, std::int64_t end, std::int64_t blockSamples) const;

 private:
  const UpsetSource& source_;
  std::int64_t samples_;
  Sampling sampling_;
  std::uint64_t seed_;
  std::vector<Location> cells_;  // target and bit
};

}  // namespace seula
