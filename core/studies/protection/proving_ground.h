#pragma once

#include "core/studies/protection/protection_state.h"

namespace seula {

/// Runs a protected network under random faults. The search and the final evaluation each have images and
/// draws of their own. Within either, a draw's number gives the same faults in the data bits whatever
/// protects them, so that schemes differ by their merit and not by luck. Threads share it.
class ProvingGround {
 public:
  ProvingGround(const Settings& settings, const Workload& workload, const EngineOptions& options);

  const Workload& workload() const { return workload_; }
  std::int64_t searchSamples() const { return searchSamples_; }

  struct Draws {
    Coding coding;
    std::vector<Word> masks;              // by target
    std::optional<std::uint32_t> target;  // the only one with faults
    double ber = 0;
    bool areHeldOut = false;
    std::int64_t first = 0;
    std::int64_t count = 0;
    std::int64_t samplesEach = 0;  // about; they take the images in turn
  };
  using Visitor = std::function<void(std::int64_t draw, const Answer&)>;
  /// False if stopped. An answer's sample is its number in the data.
  bool run(const Draws& draws, const Visitor& visit, std::stop_token stop) const;
  /// What hits the data bits of a target in a draw of the search.
  std::vector<Upset> searchUpsets(std::uint32_t target, double ber, std::int64_t draw) const;

 private:
  RandomStream streamOf(bool isHeldOut, std::int64_t draw, std::uint32_t target) const;
  std::vector<Block> blocksOf(const Draws& draws, std::int64_t draw) const;

  Settings settings_;
  const Workload& workload_;
  std::vector<std::int64_t> order_;  // of the samples: the search's come first
  std::int64_t searchSamples_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace seula
