#pragma once

#include "core/engine/channel_rule.h"
#include "core/engine/layer_response.h"

namespace seula {

/// A layer, or any other node that depends on the input.
struct Step {
  std::vector<std::size_t> nodes;
  std::vector<ValueId> inputs;    // those that depend on the graph's input
  std::vector<ValueId> released;  // no later step reads them
  ValueId output = 0;
  ChannelRule rule = ChannelRule::None;
  std::int64_t batchTrials = 1;  // how many trials from here on fit the processor's cache

  std::unique_ptr<const Layer> layer;
  // The next steps, if they add a residual or apply ReLU to the layer's output and nothing else reads it.
  std::optional<ValueId> residual;
  bool relu = false;
  std::unique_ptr<const PackedLayer> packed;
  std::unique_ptr<const LayerResponse> response;
  std::optional<std::int64_t> onlyToken;  // of the layer's output, if the logits depend on no other

  std::size_t fusedSteps() const { return (residual ? 1 : 0) + (relu ? 1 : 0); }
};

/// Where a single fault in a parameter first acts.
struct Entry {
  enum class Kind : std::uint8_t {
    Dense,       // no rule: the parameter is shared, rearranged first, or read by another kind of operation
    Weight,      // of the step's layer
    Bias,        // of the step's layer
    FoldedNorm,  // of the step's layer
    PerChannel,  // of a step with a channel rule
  };
  Kind kind = Kind::Dense;
  std::size_t step = 0;
};

/// What the fast engine derives from a graph, once. It never changes, and threads share it.
struct Plan {
  explicit Plan(Graph source);

  /// Runs the step's nodes as the graph has them, unfolded, on the tensors that `lookup` gives.
  at::Tensor evaluateStep(const Step& step, c10::function_ref<at::Tensor(ValueId)> lookup) const;

  Graph graph;  // its constants include the values that are computed from parameters alone
  std::vector<Step> steps;
  std::vector<Entry> entries;      // by parameter
  std::vector<bool> cached;        // by value: whether replay can need its fault-free tensor
  std::vector<bool> channelsLast;  // by value: how its fault-free tensor is laid out
  std::vector<bool> poisonous;     // by value: whether one NaN in it makes all logits NaN
};

/// Computes the values that depend on parameters alone, where one of their inputs in `constants` is not the
/// graph's own or they are still missing.
void updateDerivedConstants(const Graph& graph, Values& constants);

}  // namespace seula
