#include "core/engine/layer.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/zeros.h>

#include "core/graph/roles.h"

namespace seula {
namespace {

Layer::Pair pairAt(const Node& node, std::size_t position) {
  const std::vector<std::int64_t> sizes = node.literalAt(position).toIntVector();
  return {sizes.front(), sizes.back()};
}

bool onlyFirstInputVaries(const Graph& graph, const Node& node) {
  return std::ranges::all_of(node.inputs, [&, first = true](ValueId value) mutable {
    return graph.values[value].dependsOnInput == std::exchange(first, false);
  });
}

std::optional<Layer> matchProduct(const Graph& graph, std::size_t index) {
  const Node& node = graph.nodes[index];
  const bool isLinear = node.op == "linear" || node.op == "matmul";
  if ((!isLinear && (node.op != "convolution" || node.runsBySample())) || !onlyFirstInputVaries(graph, node))
    return std::nullopt;

  Layer layer{.nodes = {index}, .input = node.inputs[0], .output = node.output, .weight = node.inputs[1]};
  const at::Tensor& weight = graph.constants[layer.weight];
  const Shape& input = graph.values[layer.input].shape;
  const Shape& output = graph.values[layer.output].shape;
  if (isLinear ? input.size() < 2 || input.size() != output.size() || weight.dim() != 2
               : input.size() != 4 || weight.dim() != 4)
    return std::nullopt;
  layer.bias = node.tensorAt(2);
  layer.isLinear = isLinear;
  layer.inputsFirst = node.op == "matmul";
  layer.overTokens = isLinear && input.size() > 2;
  if (isLinear) {
    layer.inputSize = layer.outputSize = {1, elementCount(input) / input.front() / input.back()};
  } else {
    layer.inputSize = {input[2], input[3]};
    layer.outputSize = {output[2], output[3]};
    if (node.literalAt(6).toBool()) return std::nullopt;  // transposed
    layer.stride = pairAt(node, 3);
    layer.padding = pairAt(node, 4);
    layer.dilation = pairAt(node, 5);
    layer.groups = node.literalAt(8).toInt();
  }
  if (layer.bias && graph.constants[*layer.bias].numel() != (isLinear ? output.back() : output[1]))
    return std::nullopt;
  return layer;
}

void fold(const Graph& graph, Layer& layer) {
  const auto [weight, bias, scale, shift] = layer.coefficients(graph, graph.constants);
  layer.scale = scale;
  const at::Tensor byTap =
      at::empty({weight.size(2), weight.size(3), weight.size(1), weight.size(0)}, weight.options());
  layer.byTap = byTap.copy_(weight.permute({2, 3, 1, 0})).mul_(scale).flatten(0, 1);
  layer.folded = byTap.permute({3, 2, 0, 1});
}

}  // namespace

Layer::Coefficients Layer::coefficients(const Graph& graph, const Values& constants) const {
  at::Tensor stored = inputsFirst ? constants[weight].t() : constants[weight];
  if (isLinear) stored = stored.unsqueeze(2).unsqueeze(3);
  const at::Tensor zeros = at::zeros({stored.size(0)}, stored.options());
  Coefficients numbers{stored, bias ? constants[*bias].flatten() : zeros, zeros + 1, zeros};
  if (hasNorm) {
    const Node& norm = graph.nodes[nodes.back()];
    const auto argument = [&](std::size_t position) { return constants[norm.inputs[position]]; };
    numbers.scale = argument(1) / (argument(4) + norm.literalAt(7).toDouble()).sqrt();
    numbers.shift = argument(2) - argument(3) * numbers.scale;
  }
  return numbers;
}

Layer::WeightPosition Layer::locate(std::int64_t element) const {
  const at::IntArrayRef sizes = folded.sizes();
  if (inputsFirst) return {element % sizes[0], element / sizes[0], 0, 0};
  const std::int64_t kernel = element / (sizes[2] * sizes[3]);
  const std::int64_t channel = kernel / sizes[1];
  const std::int64_t group = channel / (sizes[0] / groups);
  return {channel, group * sizes[1] + kernel % sizes[1], element / sizes[3] % sizes[2], element % sizes[3]};
}

at::Tensor Layer::asImage(const at::Tensor& tensor) const {
  return overTokens ? asRows(tensor).transpose(1, 2).unsqueeze(2) : tensor;
}

at::Tensor Layer::asRows(const at::Tensor& tensor) const {
  return isLinear ? tensor.reshape({tensor.size(0), -1, tensor.size(-1)})
                  : tensor.permute({0, 2, 3, 1}).flatten(1, 2);
}

at::Tensor Layer::windows(const at::Tensor& planes) const {
  at::Tensor view = planes.dim() == 2 ? planes.unsqueeze(2).unsqueeze(3) : planes;
  if (padding != Pair{0, 0})
    view = at::constant_pad_nd(view, {padding[1], padding[1], padding[0], padding[0]});
  for (const std::int64_t axis : {0, 1}) {
    const std::int64_t reach = (folded.size(2 + axis) - 1) * dilation[axis] + 1;
    view = view.unfold(2 + axis, reach, stride[axis]);
    if (dilation[axis] > 1) view = view.slice(-1, 0, reach, dilation[axis]);
  }
  return view;
}

std::optional<Layer> matchLayer(const Graph& graph, const std::vector<std::vector<std::size_t>>& readers,
                                std::size_t node) {
  std::optional<Layer> matched = matchProduct(graph, node);
  if (!matched) return std::nullopt;
  Layer& layer = *matched;
  const auto next = [&] {
    return readers[layer.output].size() == 1 ? &graph.nodes[readers[layer.output][0]] : nullptr;
  };
  const auto absorbNext = [&] {
    layer.nodes.push_back(readers[layer.output].front());
    layer.output = graph.nodes[layer.nodes.back()].output;
  };
  if (const Node* add = next(); add && !layer.bias && addsBias(graph, *add, graph.nodes[node])) {
    layer.bias = add->inputs[add->inputs[0] == layer.output ? 1 : 0];
    absorbNext();
  }
  if (const Node* norm = next(); norm && norm->op == "batch_norm" && !layer.overTokens &&
                                 norm->inputs.size() == 5 && onlyFirstInputVaries(graph, *norm)) {
    layer.hasNorm = true;
    absorbNext();
  }
  fold(graph, layer);
  return matched;
}

}  // namespace seula
