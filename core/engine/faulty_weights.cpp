#include "core/engine/faulty_weights.h"

#include <ATen/ops/aminmax.h>

#include "core/engine/engine.h"

namespace seula {
namespace {

bool isFinite(const at::Tensor& tensor) {
  const auto [least, most] = at::aminmax(tensor);
  return std::isfinite(least.item<float>()) && std::isfinite(most.item<float>());
}

}  // namespace

FaultyWeights::FaultyWeights(const Plan& plan, const FaultSet& faults)
    : constants_(plan.graph.constants), hits_(plan.steps.size()), layers_(plan.steps.size()) {
  const Graph& graph = plan.graph;
  Values written = withFaults(graph, faults);
  updateDerivedConstants(graph, written);
  for (std::size_t index = 0; index < plan.steps.size(); ++index) {
    const Step& step = plan.steps[index];
    std::vector<ValueId> changed;
    for (const std::size_t node : step.nodes) {
      std::ranges::copy_if(graph.nodes[node].inputs, std::back_inserter(changed),
                           [&](ValueId value) { return !written[value].is_same(graph.constants[value]); });
    }
    if (changed.empty()) continue;
    hits_[index] = true;
    if (std::exchange(endStep_, index + 1) == 0) firstStep_ = index;
    // Whether an infinite weight meets the zeros of the padding is up to the graph's own kernel.
    if (step.packed && isFinite(written[step.layer->weight])) {
      layers_[index] = step.packed->with(step.layer->coefficients(graph, written));
    } else {
      for (const ValueId value : changed) constants_[value] = written[value];
    }
  }
}

}  // namespace seula
