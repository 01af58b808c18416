#pragma once

#include <map>

#include "core/results/results.h"
#include "core/studies/shared/tally.h"

namespace seula {

/// Turns a tally into rates, tables and figures.
class TallyReport {
 public:
  /// How the counts of several cells make one rate.
  enum class Pooling : std::uint8_t {
    AsDrawn,     // the faults fell on the cells in proportion within any strata, or are the very list of
                 // interest
    ByCellSize,  // each cell got the same effort, whatever its size
  };
  TallyReport(const Tally& tally, Pooling pooling, double confidence);

  /// Over every bit that faults can hit.
  Rate overall() const;
  /// The summary, the tables `cells` and `layers`, and the figures `heatmap`, `layers` and `bits`.
  Results results() const;
  /// For campaigns with one trial a fault, on labelled data.
  Figure classHeatmap() const;
  Table classTable() const;

 private:
  Rate rateOf(const Counts& counts, const TrialFilter& source = {}) const;
  /// Over parts of the bits that were sampled apart.
  struct Part {
    double bits = 0;
    Counts counts;
  };
  Rate rateOf(const std::map<std::size_t, Part>& parts, const TrialFilter& source) const;
  Rate classRate(const TargetTally& target, std::size_t label) const;
  /// Over the cells of one target or all, and one bit or all.
  Rate pooled(const TargetTally* onlyTarget, std::optional<std::size_t> onlyBit) const;
  Axis parameterAxis() const;
  Axis bitAxis() const;
  Figure bitHeatmap() const;
  Table cellTable() const;
  Table rankedLayers() const;
  Summary summary() const;

  const Tally& tally_;
  Pooling pooling_;
  double confidence_;
  std::vector<const TargetTally*> targets_;  // those that the filters leave
  std::vector<std::size_t> bits_;  // likewise; the most significant comes first, as words are written
  mutable std::map<std::pair<double, double>, Estimate> known_;  // most cells have the same few counts
};

}  // namespace seula
