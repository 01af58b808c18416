#include "core/array/array_network.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/eye.h>
#include <ATen/ops/from_blob.h>

#include <map>
#include <ranges>
#include <set>

#include "core/faults/number_format.h"
#include "core/faults/random.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

/// The last argument of each is its number of groups.
bool isConvolution(const Node& node) {
  static const std::set<std::string> names{"convolution", "conv1d", "conv2d", "conv3d", "_convolution_mode"};
  return names.contains(node.op);
}

bool isTransposed(const Node& node) { return node.op == "convolution" && node.literalAt(6).toBool(); }

/// Which of a node's inputs is a weight that the array can hold.
std::optional<std::size_t> weightInputOf(const Graph& graph, const Node& node) {
  if (!isConvolution(node) && node.op != "linear" && node.op != "matmul") return std::nullopt;
  const auto varies = [&](std::size_t input) { return graph.values[node.inputs[input]].dependsOnInput; };
  const std::size_t weight = node.op == "matmul" && varies(1) ? 0 : 1;
  const Shape& shape = graph.values[node.inputs[weight]].shape;
  const std::size_t otherRank = graph.values[node.inputs[1 - weight]].shape.size();
  const bool fits = isConvolution(node) ? otherRank == shape.size() : shape.size() == 2 && otherRank >= 2;
  return fits && !varies(weight) && varies(1 - weight) ? std::optional(weight) : std::nullopt;
}

/// [groups, inputs, outputs]
at::Tensor weightMatrices(const Node& node, std::size_t weightInput, const at::Tensor& weight) {
  if (!isConvolution(node))
    return (node.op == "matmul" && weightInput == 1 ? weight : weight.t()).unsqueeze(0);
  const at::Tensor grouped = weight.flatten(2).unflatten(0, {node.arguments.back().literal.toInt(), -1});
  return isTransposed(node) ? grouped.transpose(2, 3).flatten(1, 2) : grouped.flatten(2).transpose(1, 2);
}

Int8Matrix matrixOf(const at::Tensor& codes) {
  return {numbersIn<std::int8_t>(codes), codes.size(0), codes.size(1)};
}

at::Tensor codesOf(const at::Tensor& values) { return values.round().clamp_(-127, 127).nan_to_num_(); }

}  // namespace

ArrayNetwork::ArrayNetwork(Graph graph, const at::Tensor& calibration) : graph_(std::move(graph)) {
  Graph watched = graph_;
  std::map<std::size_t, std::pair<at::Tensor, float>> seen;  // by node: its weight and its largest input
  for (std::size_t number = 0; number < graph_.nodes.size(); ++number) {
    Node whole = graph_.nodes[number];
    const std::optional<std::size_t> weight = weightInputOf(graph_, whole);
    if (!weight) continue;
    layers_.push_back({number, *weight});
    whole.sampleAxes.clear();
    watched.nodes[number].opaque = [whole, at = *weight,
                                    &noted = seen[number]](std::vector<at::Tensor> inputs) {
      noted = {inputs[at], std::max(noted.second, inputs[1 - at].abs().max().item<float>())};
      return evaluate(whole, [&](ValueId value) {
        return inputs[std::ranges::find(whole.inputs, value) - whole.inputs.begin()];
      });
    };
  }
  seula::run(watched, calibration);
  for (Layer& layer : layers_) quantise(layer, seen[layer.node].first, seen[layer.node].second);
}

void ArrayNetwork::quantise(Layer& layer, const at::Tensor& weight, float largestInput) const {
  const Node& node = graph_.nodes[layer.node];
  const NumberFormat format("int8");
  const at::Tensor matrices = weightMatrices(node, layer.weightInput, weight);
  const at::Tensor scales = matrices.abs().amax(1, true).contiguous();
  for (float& scale : std::span(scales.data_ptr<float>(), scales.numel())) scale = format.scaleFor(scale);
  layer.inputScale = format.scaleFor(largestInput);
  layer.codes = codesOf(matrices / scales).to(at::kChar).contiguous();
  layer.scales = scales.flatten() * layer.inputScale;
  if (!isConvolution(node)) return;

  // The layer's own operator knows every kind of padding, stride and dilation.
  const std::int64_t taps = elementCount(weight.sizes().slice(2));
  const std::int64_t channels = matrices.size(0) * matrices.size(1) / taps;
  Shape shape = weight.sizes().vec();
  shape[0] = isTransposed(node) ? channels : channels * taps;
  shape[1] = isTransposed(node) ? taps : 1;
  layer.taps = at::eye(taps).repeat({channels, 1}).view(shape);
  layer.unfolding = node;
  layer.unfolding.sampleAxes.clear();
  layer.unfolding.arguments[2] = {};
  layer.unfolding.arguments.back().literal = channels;
}

at::Tensor ArrayNetwork::compute(const Layer& layer, const std::vector<at::Tensor>& inputs,
                                 const Multiply& multiply) const {
  const Node& node = graph_.nodes[layer.node];
  at::Tensor codes = codesOf(inputs[1 - layer.weightInput] / layer.inputScale);
  if (layer.taps.defined())
    codes = evaluate(layer.unfolding,
                     [&](ValueId value) { return value == node.inputs[0] ? codes : layer.taps; });
  const std::int64_t featureAxis =
      layer.taps.defined() ? 1 : -2 + static_cast<std::int64_t>(layer.weightInput);
  codes = codes.to(at::kChar).movedim(featureAxis, -1);

  std::vector<at::Tensor> groups;
  for (const at::Tensor& part : codes.chunk(layer.codes.size(0), -1)) {
    const at::Tensor weights = layer.codes[std::ssize(groups)];
    std::vector<std::int64_t> sums =
        multiply(matrixOf(part.contiguous().view({-1, weights.size(0)})), matrixOf(weights));
    groups.push_back(
        at::from_blob(sums.data(), {std::ssize(sums)}, at::kLong).to(at::kFloat).view({-1, weights.size(1)}));
  }
  Shape shape = codes.sizes().vec();
  shape.back() = layer.scales.numel();
  const at::Tensor output = at::cat(groups, 1).mul_(layer.scales).view(shape);
  return (inputs.size() > 2 ? output + inputs[2] : output).movedim(-1, featureAxis).contiguous();
}

at::Tensor ArrayNetwork::run(const at::Tensor& batch, const Multiply& multiply, std::stop_token stop) const {
  Graph mapped = graph_;
  for (const Layer& layer : layers_) {
    mapped.nodes[layer.node].opaque = [&](const std::vector<at::Tensor>& inputs) {
      return compute(layer, inputs, multiply);
    };
  }
  const at::Tensor logits = seula::run(mapped, mapped.constants, batch, stop);
  return stop.stop_requested() ? at::Tensor() : logits.contiguous();
}

at::Tensor ArrayNetwork::run(const at::Tensor& batch, SystolicArray& array, std::stop_token stop) const {
  const auto onArray = [&](const Int8Matrix& activations, const Int8Matrix& weights) {
    return array.multiply(activations, weights, stop);
  };
  return run(batch, onArray, stop);
}

std::vector<MacOperation> ArrayNetwork::someOperations(const at::Tensor& batch, std::int64_t rows,
                                                       std::int64_t count) const {
  std::int64_t total = 0;
  run(batch, [&](const Int8Matrix& activations, const Int8Matrix& weights) {
    total += std::ssize(activations.numbers) * weights.columns;
    return std::vector<std::int64_t>(activations.rows * weights.columns);
  });
  const double share = std::min(1.0, static_cast<double>(count) / static_cast<double>(total));
  RandomStream random(0, RandomStream::Purpose::Operands, 1);
  std::vector<MacOperation> operations;
  run(batch, [&](const Int8Matrix& activations, const Int8Matrix& weights) {
    const Shape all{activations.rows, weights.rows, weights.columns};
    random.forEachSuccess(elementCount(all), share, [&](std::int64_t number) {
      const Shape place = unravel(number, all);
      MacOperation operation;
      for (std::int64_t input = place[1] / rows * rows; input <= place[1]; ++input) {
        operation = {weights.at(input, place[2]), place[0] > 0 ? activations.at(place[0] - 1, input) : 0,
                     activations.at(place[0], input),
                     operation.sumBefore + operation.weight * operation.activationBefore,
                     operation.sum + operation.weight * operation.activation};
      }
      operations.push_back(operation);
    });
    return exactProduct(activations, weights);
  });
  return operations;
}

std::vector<std::string> ArrayNetwork::weightsLeftOut() const {
  std::vector<std::string> names;
  for (const Parameter& parameter : graph_.parameters) {
    const auto isUser = [&](const Layer& layer) {
      return graph_.nodes[layer.node].output == parameter.userOutput;
    };
    if (parameter.role == ParameterRole::Weight && std::ranges::none_of(layers_, isUser))
      names.push_back(parameter.name);
  }
  return names;
}

std::vector<std::int64_t> exactProduct(const Int8Matrix& activations, const Int8Matrix& weights) {
  // Doubles hold these sums exactly, and have a fast product.
  const auto asDoubles = [](const Int8Matrix& matrix) {
    return tensorFromBytes(matrix.numbers, {matrix.rows, matrix.columns}, at::kChar).to(at::kDouble);
  };
  const at::Tensor sums = asDoubles(activations).mm(asDoubles(weights)).to(at::kLong);
  return numbersIn<std::int64_t>(sums) | std::ranges::to<std::vector>();
}

}  // namespace seula
