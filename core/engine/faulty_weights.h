#pragma once

#include "core/engine/plan.h"
#include "core/faults/fault.h"

namespace seula {

/// A plan's constants with faults written into them, and the layers that they hit packed anew. It never
/// changes, and threads share it.
class FaultyWeights {
 public:
  FaultyWeights(const Plan& plan, const FaultSet& faults);

  bool hits(std::size_t step) const { return hits_[step]; }
  /// Null where the step has to run the graph's own operations, on constants().
  const PackedLayer* layerAt(std::size_t step) const { return layers_[step].get(); }
  const Values& constants() const { return constants_; }

  /// The steps outside this range are fault-free.
  std::size_t firstStep() const { return firstStep_; }
  std::size_t endStep() const { return endStep_; }

 private:
  Values constants_;
  std::vector<bool> hits_;
  std::vector<std::unique_ptr<const PackedLayer>> layers_;
  std::size_t firstStep_ = 0;
  std::size_t endStep_ = 0;
};

}  // namespace seula
