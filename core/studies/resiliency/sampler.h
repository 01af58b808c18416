#pragma once

#include "core/faults/upset_source.h"
#include "core/studies/shared/flips.h"
#include "core/studies/shared/tally.h"

namespace seula {

enum class Sampling : std::uint8_t {
  Uniform,  // every exposed bit is as likely as its entry's error rate says
  Cells,    // the bit positions of each parameter take turns
  Guided,   // strata of cells take turns by their shares, and within one every bit is as likely
};

/// Draws the flips of a resiliency campaign, with replacement. Each follows from the seed and its position.
class FlipSampler {
 public:
  FlipSampler(const UpsetSource& source, std::int64_t samples, Sampling sampling, std::uint64_t seed);

  /// Takes over the tally's strata. Without any, guided sampling is uniform.
  void follow(const Tally& tally);

  std::int64_t cellCount() const { return std::ssize(cells_); }
  Flip draw(std::int64_t position) const;
  std::vector<Upset> upsetsOf(const Flip& flip) const;
  /// FaultRow::weight for a flip in this cell.
  double weightOf(Location cell) const;

  /// The draws from `first` to before `end`, block by block with the blocks in random order, and numbered in
  /// that order.
  std::vector<Flip> drawByBlock(std::int64_t first, std::int64_t end, std::int64_t blockSamples) const;

 private:
  struct GuidedStratum {
    std::vector<Location> cells;
    std::vector<std::int64_t> firstBits{0};  // of each cell, counted through the stratum, and their end
    double share = 0;                        // of the trials
  };
  const GuidedStratum& stratumAt(std::int64_t position) const;

  const UpsetSource& source_;
  std::int64_t samples_;
  Sampling sampling_;
  std::uint64_t seed_;
  std::vector<Location> cells_;  // target and bit
  std::vector<GuidedStratum> strata_;
  std::map<Location, double> guidedWeights_;  // by cell
};

}  // namespace seula
