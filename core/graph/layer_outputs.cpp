#include "core/graph/layer_outputs.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "core/graph/roles.h"

namespace seula {
namespace {

bool isLayer(const Graph& graph, const Node& node) {
  return isProduct(node) && graph.values[node.output].dependsOnInput;
}

/// For each value that is computed from weights alone, the name of one of them.
std::map<ValueId, std::string> weightNames(const Graph& graph) {
  std::map<ValueId, std::string> names;
  for (const Parameter& parameter : graph.parameters) {
    if (parameter.role == ParameterRole::Weight) names[parameter.value] = parameter.name;
  }
  for (const Node& node : graph.nodes) {
    for (const ValueId input : node.inputs) {
      if (!graph.values[node.output].dependsOnInput && names.contains(input))
        names.emplace(node.output, names[input]);
    }
  }
  return names;
}

}  // namespace

std::string layerName(const std::string& parameter) {
  constexpr std::string_view suffix = ".weight";
  return parameter.ends_with(suffix) ? parameter.substr(0, parameter.size() - suffix.size()) : parameter;
}

std::vector<LayerOutput> layerOutputs(const Graph& graph) {
  const std::vector<std::vector<std::size_t>> readers = graph.readers();
  const std::map<ValueId, std::string> weights = weightNames(graph);
  std::map<std::size_t, LayerOutput> byLastNode;
  std::set<std::size_t> taken;  // a residual sum belongs to the first layer that leads to it
  std::map<std::string, int> uses;
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    const Node& node = graph.nodes[index];
    const auto weight =
        std::ranges::find_if(node.inputs, [&](ValueId value) { return weights.contains(value); });
    if (!isLayer(graph, node) || weight == node.inputs.end()) continue;
    std::size_t last = index;
    while (readers[graph.nodes[last].output].size() == 1) {
      const std::size_t next = readers[graph.nodes[last].output].front();
      const Node& reader = graph.nodes[next];
      const bool sameShape = graph.values[reader.output].shape == graph.values[node.output].shape;
      if (!(isElementwise(reader) || reader.op.ends_with("_norm")) || !sameShape ||
          !taken.insert(next).second)
        break;
      last = next;
    }
    const std::string layer = layerName(weights.at(*weight));
    const int use = ++uses[layer];
    const std::int64_t kernelAxes =
        node.op == "convolution" ? std::ssize(graph.values[*weight].shape) - 2 : 0;
    const Shape& shape = graph.values[node.output].shape;
    byLastNode[last] = {layer + ".output" + (use > 1 ? std::to_string(use) : ""), graph.nodes[last].output,
                        shape, std::ssize(shape) - 1 - kernelAxes};
  }
  return byLastNode | std::views::values | std::ranges::to<std::vector>();
}

ValueId featureValue(const Graph& graph) {
  ValueId features = graph.input;
  bool afterConvolution = false;
  bool found = false;
  for (const Node& node : graph.nodes) {
    if (!isLayer(graph, node)) continue;
    const bool isConvolution = node.op == "convolution";
    if (isConvolution || !found) {
      features =
          *std::ranges::find_if(node.inputs, [&](ValueId id) { return graph.values[id].dependsOnInput; });
    }
    found = !isConvolution && (found || afterConvolution);
    afterConvolution = isConvolution;
  }
  return features;
}

}  // namespace seula
