#include "core/engine/poison.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/faults/stored_activation.h"

namespace seula {
namespace {

// Each element of the output is NaN if the one that it comes from is, and every element of the input is used.
const std::set<std::string, std::less<>> oneToOne = {"add",
                                                     "batch_norm",
                                                     "clamp",
                                                     "div",
                                                     "gelu",
                                                     "hardswish",
                                                     "hardtanh",
                                                     "silu",
                                                     "leaky_relu",
                                                     "mul",
                                                     "relu",
                                                     "reshape",
                                                     "permute",
                                                     "sigmoid",
                                                     "sub",
                                                     "tanh",
                                                     std::string(storeOperator)};
// Each element of the input leaves a NaN somewhere in the output.
const std::set<std::string> mixing = {"cat", "layer_norm", "linear", "matmul", "mean"};

/// Whether the windows of a convolution or a pool leave no position of the input out.
bool readsEveryPosition(const Graph& graph, const Node& node) {
  const Shape& input = graph.values[node.inputs.front()].shape;
  const Shape& output = graph.values[node.output].shape;
  const bool isPool = node.op != "convolution";
  if (input.size() != 4 || (!isPool && node.literalAt(6).toBool())) return false;  // transposed
  for (const std::size_t axis : {2, 3}) {
    const auto setting = [&](std::size_t position, std::int64_t fallback) {
      const std::vector<std::int64_t> sizes = node.literalAt(position).toIntVector();
      if (sizes.empty()) return fallback;
      return axis == 2 ? sizes.front() : sizes.back();
    };
    const std::int64_t kernel = isPool ? setting(1, 1) : graph.values[node.inputs[1]].shape[axis];
    const std::size_t strideAt = isPool ? 2 : 3;
    const std::int64_t stride = setting(strideAt, kernel);
    const std::int64_t padding = setting(strideAt + 1, 0);
    const std::int64_t dilation = node.op == "avg_pool2d" ? 1 : setting(strideAt + 2, 1);
    std::vector<bool> read(input[axis]);
    for (std::int64_t tap = 0; tap < kernel * output[axis]; ++tap) {
      const std::int64_t position = tap / kernel * stride + tap % kernel * dilation - padding;
      if (position >= 0 && position < input[axis]) read[position] = true;
    }
    if (std::ranges::contains(read, false)) return false;
  }
  return true;
}

}  // namespace

std::vector<bool> poisonousValues(const Graph& graph) {
  std::vector<bool> poisonous(graph.values.size());
  std::vector<bool> poisonousIfAll(graph.values.size());  // the same, if all its elements are NaN
  poisonousIfAll[graph.output] = true;
  for (const Node& node : graph.nodes | std::views::reverse) {
    if (node.inputs.empty() || node.runsBySample()) continue;
    const ValueId first = node.inputs.front();
    const bool hasWindows = node.op == "convolution" || node.op == "max_pool2d" || node.op == "avg_pool2d";
    const bool isMatrixProduct =
        (node.op == "linear" || node.op == "matmul") && graph.values[first].shape.size() == 2;
    if ((isMatrixProduct && poisonousIfAll[node.output]) ||
        (hasWindows && poisonous[node.output] && readsEveryPosition(graph, node))) {
      poisonous[first] = true;
    }
    for (const ValueId value : node.inputs) {
      if (oneToOne.contains(node.op) && poisonousIfAll[node.output]) poisonousIfAll[value] = true;
      if ((oneToOne.contains(node.op) || mixing.contains(node.op)) && poisonous[node.output])
        poisonous[value] = true;
    }
  }
  return poisonous;
}

}  // namespace seula
