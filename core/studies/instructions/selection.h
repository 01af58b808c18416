#pragma once

#include "core/programs/guard_costs.h"

namespace seula {

/// Chooses instructions to protect, for at most `budget` more dynamic instructions.
struct Selection {
  /// The best set of instructions with a check each, by dynamic programming.
  Hardening byKnapsack() const;
  /// Any that fit, in random order.
  Hardening atRandom(RandomStream& random) const;
  /// Whole basic blocks, by a genetic algorithm.
  Hardening byGeneticBlocks(RandomStream& random) const;
  /// Chains and loops that share their checks, greedily by worth for cost.
  Hardening byChains() const;

  const GuardCosts& costs;
  std::vector<double> worth;  // by instruction: the corruptions that its faults cause
  std::int64_t budget = 0;
};

}  // namespace seula
