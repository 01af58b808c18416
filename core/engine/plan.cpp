#include "core/engine/plan.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "core/engine/channel_summaries.h"
#include "core/engine/poison.h"
#include "core/faults/stored_activation.h"
#include "core/graph/roles.h"

namespace seula {
namespace {

using Readers = std::vector<std::vector<std::size_t>>;

// On the CPU, a batch is large enough to spread ATen's cost for each call and the fetching of the weights,
// and else stays near the second-level cache. A GPU has to be kept busy while the next kernel is launched.
std::int64_t batchTrialsFor(std::int64_t largestValue, std::int64_t largestWeight, at::Device device) {
  const std::int64_t elements =
      device.is_cpu() ? std::clamp<std::int64_t>(largestWeight, 1 << 19, 1 << 22) : 1 << 25;
  return std::clamp<std::int64_t>(elements / largestValue, 1, device.is_cpu() ? 1 << 10 : 1 << 15);
}

Step nodeStep(const Graph& graph, std::size_t index) {
  const Node& node = graph.nodes[index];
  Step step{.nodes = {index}, .output = node.output, .rule = channelRuleOf(graph, node)};
  std::ranges::copy_if(node.inputs, std::back_inserter(step.inputs),
                       [&](ValueId value) { return graph.values[value].dependsOnInput; });
  return step;
}

/// The layer's step, followed by those that fuse with it and that no other layer has `taken`.
std::vector<Step> layerSteps(const Graph& graph, const Readers& readers, Layer layer,
                             const std::vector<bool>& taken) {
  std::vector<Step> steps;
  steps.push_back({.nodes = layer.nodes, .inputs = {layer.input}, .output = layer.output});
  const auto next = [&](const std::string& op) -> std::optional<Step> {
    const std::vector<std::size_t>& nodes = readers[steps.back().output];
    if (nodes.size() != 1 || taken[nodes[0]] || graph.nodes[nodes[0]].op != op) return std::nullopt;
    return nodeStep(graph, nodes[0]);
  };
  if (std::optional<Step> add = next("add");
      add && add->inputs.size() == 2 && isPlainSum(graph.nodes[add->nodes[0]])) {
    const ValueId other = add->inputs[add->inputs[0] == layer.output ? 1 : 0];
    if (graph.values[other].shape == graph.values[layer.output].shape) {
      steps.front().residual = other;
      steps.push_back(std::move(*add));
    }
  }
  if (std::optional<Step> relu = next("relu")) {
    steps.front().relu = true;
    steps.push_back(std::move(*relu));
  }
  Step& step = steps.front();
  step.packed = packLayer(graph, layer);
  step.layer = std::make_unique<Layer>(std::move(layer));
  step.response = makeResponse(*step.layer, step.packed.get());
  return steps;
}

// A group of fused steps runs where its last node stood, so that the residual is ready by then.
std::vector<Step> orderedSteps(const Graph& graph, const Readers& readers) {
  std::map<std::size_t, std::vector<Step>> byLastNode;
  std::vector<bool> taken(graph.nodes.size());
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    if (taken[index] || !graph.values[graph.nodes[index].output].dependsOnInput) continue;
    std::vector<Step> group;
    if (std::optional<Layer> layer = matchLayer(graph, readers, index)) {
      group = layerSteps(graph, readers, std::move(*layer), taken);
    } else {
      group.push_back(nodeStep(graph, index));
    }
    for (const Step& step : group) {
      for (const std::size_t node : step.nodes) taken[node] = true;
    }
    const std::size_t last = group.back().nodes.back();
    byLastNode[last] = std::move(group);
  }
  std::vector<Step> steps;
  for (std::vector<Step>& group : byLastNode | std::views::values)
    std::ranges::move(group, std::back_inserter(steps));
  return steps;
}

/// Whether the step computes each position on axis 1 of a tensor of three axes from that position alone.
bool keepsTokensApart(const Graph& graph, const Step& step) {
  const Node& node = graph.nodes[step.nodes.front()];
  const Shape& shape = graph.values[step.output].shape;
  const auto hasItsTokens = [&](ValueId value) {
    return graph.values[value].shape.size() == 3 && graph.values[value].shape[1] == shape[1];
  };
  if (shape.size() != 3 || !std::ranges::all_of(step.inputs, hasItsTokens)) return false;
  return step.layer || step.rule == ChannelRule::Pointwise ||
         (node.op == "layer_norm" && node.literalAt(1).toIntVector().size() == 1);
}

// A transformer's logits come from its class token, so most of its last block is needed for that alone.
void findOnlyTokens(const Graph& graph, std::vector<Step>& steps) {
  constexpr std::int64_t all = -1;
  std::map<ValueId, std::int64_t> wanted{{graph.output, all}};
  for (Step& step : steps | std::views::reverse) {
    const Node& node = graph.nodes[step.nodes.front()];
    std::int64_t token =
        keepsTokensApart(graph, step) ? wanted.try_emplace(step.output, all).first->second : all;
    if (step.layer && token != all) step.onlyToken = token;
    if (node.op == "select" && !node.runsBySample() && node.literalAt(1).toInt() == 1)
      token = c10::maybe_wrap_dim(node.literalAt(2).toInt(), graph.values[node.inputs.front()].shape[1]);
    for (const ValueId value : step.inputs) {
      if (std::int64_t& known = wanted.try_emplace(value, token).first->second; known != token) known = all;
    }
  }
}

std::vector<bool> channelsLastValues(const Graph& graph, const std::vector<Step>& steps) {
  auto chosen = graph.values |
                std::views::transform([](const ValueInfo& value) { return value.shape.size() == 4; }) |
                std::ranges::to<std::vector>();
  for (const Step& step : steps) {
    if (step.layer && step.layer->overTokens) chosen[step.layer->input] = chosen[step.output] = false;
  }
  return chosen;
}

Entry::Kind entryKind(const Graph& graph, const Step& step, ValueId parameter) {
  using enum Entry::Kind;
  if (!step.layer)
    return isPerChannel(graph, graph.nodes[step.nodes[0]], step.rule, parameter) ? PerChannel : Dense;
  if (parameter == step.layer->weight) return Weight;
  return parameter == step.layer->bias ? Bias : FoldedNorm;
}

Entry entryOf(const Plan& plan, const Readers& readers, ValueId parameter) {
  const auto reads = [&](const Step& step) {
    return std::ranges::contains(step.nodes, readers[parameter][0]);
  };
  const auto step = std::ranges::find_if(plan.steps, reads);
  Entry entry;
  if (readers[parameter].size() == 1 && step != plan.steps.end()) {
    entry.kind = entryKind(plan.graph, *step, parameter);
    entry.step = step - plan.steps.begin();
  }
  return entry;
}

}  // namespace

void updateDerivedConstants(const Graph& graph, Values& constants) {
  const auto differs = [&](ValueId value) { return !constants[value].is_same(graph.constants[value]); };
  for (const Node& node : graph.nodes) {
    if (graph.values[node.output].dependsOnInput) continue;
    if (constants[node.output].defined() && std::ranges::none_of(node.inputs, differs)) continue;
    constants[node.output] = evaluate(node, [&](ValueId value) { return constants[value]; });
  }
}

Plan::Plan(Graph source) : graph(std::move(source)), cached(graph.values.size(), true) {
  updateDerivedConstants(graph, graph.constants);
  const Readers readers = graph.readers();
  steps = orderedSteps(graph, readers);
  findOnlyTokens(graph, steps);
  channelsLast = channelsLastValues(graph, steps);
  poisonous = poisonousValues(graph);

  std::vector<bool> readLater(graph.values.size());
  std::int64_t largest = 1;
  std::int64_t largestWeight = 0;
  for (Step& step : steps | std::views::reverse) {
    largest = std::max(largest, elementCount(graph.values[step.output].shape) / graph.batch);
    if (step.layer) largestWeight = std::max(largestWeight, step.layer->folded.numel());
    step.batchTrials = batchTrialsFor(largest, largestWeight, graph.device());
    for (const ValueId value : step.inputs) {
      if (!readLater[value]) step.released.push_back(value);
      readLater[value] = true;
    }
    // An activation function passes on any change without looking at its fault-free input.
    if (step.layer || readers[step.output].size() != 1 || graph.nodes[step.nodes[0]].op == storeOperator)
      continue;
    const Node& reader = graph.nodes[readers[step.output].front()];
    cached[step.output] = reader.inputs.size() > 1 || channelRuleOf(graph, reader) != ChannelRule::Pointwise;
  }
  for (const LayerOutput& layer : summarisableLayers(graph)) cached[layer.value] = true;
  for (const Parameter& parameter : graph.parameters)
    entries.push_back(entryOf(*this, readers, parameter.value));
}

at::Tensor Plan::evaluateStep(const Step& step, c10::function_ref<at::Tensor(ValueId)> lookup) const {
  at::Tensor result;
  std::optional<ValueId> previous;
  for (const std::size_t index : step.nodes) {
    result = evaluate(graph.nodes[index],
                      [&](ValueId value) { return value == previous ? result : lookup(value); });
    previous = graph.nodes[index].output;
  }
  return result;
}

}  // namespace seula
