#include "core/graph/graph.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/cat.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace seula {
namespace {

using Lookup = c10::function_ref<at::Tensor(ValueId)>;

c10::IValue listOf(const Argument& argument, Lookup lookup) {
  if (argument.present.empty()) {
    c10::List<at::Tensor> tensors;
    for (const ValueId value : argument.values) tensors.push_back(lookup(value));
    return tensors;
  }
  c10::List<std::optional<at::Tensor>> places;
  std::size_t next = 0;
  for (const bool isThere : argument.present)
    places.push_back(isThere ? std::optional(lookup(argument.values.at(next++))) : std::nullopt);
  return places;
}

at::Tensor callOperator(const Node& node, Lookup lookup) {
  if (node.opaque)
    return node.opaque(node.inputs | std::views::transform(lookup) | std::ranges::to<std::vector>());
  std::vector<c10::IValue> stack;
  stack.reserve(node.arguments.size());
  for (const Argument& argument : node.arguments) {
    if (argument.isList) {
      stack.push_back(listOf(argument, lookup));
    } else if (argument.values.empty()) {
      stack.push_back(argument.literal);
    } else {
      stack.emplace_back(lookup(argument.values.front()));
    }
  }
  if ((node.op == "matmul" || node.op == "linear") && stack[0].toTensor().dim() > 2 &&
      stack[1].toTensor().dim() == 2) {
    // Unless even the axes of size 1 have plain strides, ATen multiplies each token apart, many times slower.
    const at::Tensor tokens = stack[0].toTensor();
    stack[0] = tokens.contiguous().view(-1).view(tokens.sizes());
  }
  node.handle->callBoxed(stack);
  if (node.result == 0 && !stack.empty() && stack.front().isTensor())
    return std::move(stack.front()).toTensor();
  return tensorsIn(stack).at(node.result);
}

}  // namespace

std::optional<ValueId> Node::tensorAt(std::size_t position) const {
  if (position >= arguments.size() || arguments[position].values.size() != 1) return std::nullopt;
  return arguments[position].values.front();
}

bool Graph::isOpaque() const {
  return std::ranges::any_of(nodes, [](const Node& node) { return node.opaque != nullptr; });
}

bool Graph::isRunningStatistic(ValueId value) const {
  return std::ranges::any_of(nodes, [value](const Node& node) {
    return node.op == "batch_norm" && (node.tensorAt(3) == value || node.tensorAt(4) == value);
  });
}

at::Device Graph::device() const { return parameters.empty() ? at::Device(at::kCPU) : tensorOf(0).device(); }

Graph Graph::to(at::Device device) const {
  Graph moved = *this;
  for (at::Tensor& tensor : moved.constants) {
    if (tensor.defined()) tensor = tensor.to(device);
  }
  return moved;
}

std::vector<std::vector<std::size_t>> Graph::readers() const {
  std::vector<std::vector<std::size_t>> result(values.size());
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    for (const ValueId value : nodes[index].inputs) result[value].push_back(index);
  }
  return result;
}

ValueId Graph::insertPointwise(ValueId value, std::string op,
                               std::shared_ptr<const c10::OperatorHandle> handle,
                               const std::vector<c10::IValue>& literals) {
  const ValueId result = values.size();
  const ValueInfo described = values[value];
  values.push_back(described);
  constants.emplace_back();
  for (Node& node : nodes) {
    std::ranges::replace(node.inputs, value, result);
    for (Argument& argument : node.arguments) std::ranges::replace(argument.values, value, result);
  }
  if (output == value) output = result;

  Node added{.op = std::move(op),
             .handle = std::move(handle),
             .pointwise = true,
             .arguments = {{.values = {value}}},
             .inputs = {value},
             .output = result};
  for (const c10::IValue& literal : literals) added.arguments.push_back({.literal = literal});
  const auto producer = std::ranges::find(nodes, value, &Node::output);
  nodes.insert(producer == nodes.end() ? nodes.begin() : producer + 1, std::move(added));
  return result;
}

std::int64_t Graph::parameterCount() const {
  std::int64_t count = 0;
  for (const Parameter& parameter : parameters) count += constants[parameter.value].numel();
  return count;
}

double Graph::macsPerSample() const {
  double macs = 0;
  for (const Node& node : nodes) {
    const auto outputs = static_cast<double>(elementCount(values[node.output].shape));
    if (node.op == "convolution") {
      macs += outputs * static_cast<double>(elementCount(std::span(values[node.inputs[1]].shape).subspan(1)));
    } else if (node.op == "linear" || node.op == "matmul") {
      macs += outputs * static_cast<double>(values[node.inputs[0]].shape.back());
    }
  }
  return macs / static_cast<double>(batch);
}

std::vector<at::Tensor> tensorsIn(c10::ArrayRef<c10::IValue> results) {
  std::vector<at::Tensor> tensors;
  for (const c10::IValue& result : results) {
    if (result.isTensor()) tensors.push_back(result.toTensor());
    if (result.isTensorList()) tensors.append_range(result.toTensorVector());
  }
  return tensors;
}

at::Tensor evaluate(const Node& node, c10::function_ref<at::Tensor(ValueId)> lookup) {
  if (!node.runsBySample()) return callOperator(node, lookup);
  std::map<ValueId, std::pair<at::Tensor, SampleAxis>> inputs;
  std::int64_t samples = 0;
  for (const auto& [value, axis] : std::views::zip(node.inputs, node.sampleAxes)) {
    const at::Tensor& tensor = inputs.try_emplace(value, lookup(value), axis).first->second.first;
    if (axis != SampleAxis::None) samples = tensor.size(0);
  }
  std::vector<at::Tensor> outputs;
  for (std::int64_t sample = 0; sample < samples; ++sample) {
    const at::Tensor output = callOperator(node, [&](ValueId value) {
      const auto& [tensor, axis] = inputs.at(value);
      if (axis == SampleAxis::None) return tensor;
      return axis == SampleAxis::Own ? tensor.narrow(0, sample, 1) : tensor[sample];
    });
    outputs.push_back(node.sampleAxes.back() == SampleAxis::Added ? output.unsqueeze(0) : output);
  }
  return samples == 1 ? outputs.front() : at::cat(outputs);
}

at::Tensor run(const Graph& graph, Values constants, const at::Tensor& batch, std::stop_token stop,
               const Tap& tap) {
  Values& values = constants;
  values[graph.input] = batch;
  std::vector<int> readsLeft(values.size());
  for (const Node& node : graph.nodes) {
    for (const ValueId value : node.inputs) ++readsLeft[value];
  }
  for (const Node& node : graph.nodes) {
    if (stop.stop_requested()) return {};
    values[node.output] = evaluate(node, [&](ValueId value) { return values[value]; });
    if (tap) tap(node.output, values[node.output]);
    for (const ValueId value : node.inputs) {
      if (--readsLeft[value] == 0) values[value].reset();
    }
  }
  return values[graph.output];
}

}  // namespace seula
