#include "core/graph/graph.h"

#include <ATen/core/dispatch/Dispatcher.h>

#include <algorithm>

namespace seula {

std::optional<ValueId> Node::tensorAt(std::size_t position) const {
  if (position >= arguments.size() || arguments[position].values.size() != 1) return std::nullopt;
  return arguments[position].values.front();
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

at::Tensor evaluate(const Node& node, c10::function_ref<at::Tensor(ValueId)> lookup) {
  std::vector<c10::IValue> stack;
  stack.reserve(node.arguments.size());
  for (const Argument& argument : node.arguments) {
    if (argument.isList) {
      c10::List<at::Tensor> tensors;
      for (const ValueId value : argument.values) tensors.push_back(lookup(value));
      stack.emplace_back(std::move(tensors));
    } else if (argument.values.empty()) {
      stack.push_back(argument.literal);
    } else {
      stack.emplace_back(lookup(argument.values.front()));
    }
  }
  node.handle->callBoxed(stack);
  return std::move(stack.front()).toTensor();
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
