#include "core/graph/builder.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/allclose.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/rand.h>
#include <ATen/ops/scalar_tensor.h>

#include <algorithm>
#include <ranges>

#include "core/graph/error.h"
#include "core/graph/roles.h"

namespace seula {
namespace {

at::Tensor exampleBatch(const Shape& shape, std::uint64_t seed) {
  return at::rand(shape, at::detail::createCPUGenerator(seed));
}

Node makeNode(const std::string& op, std::vector<Operand> operands) {
  const std::size_t dot = op.find('.');
  Node node{.op = op.substr(0, dot)};
  const std::string overload = dot == std::string::npos ? "" : op.substr(dot + 1);
  node.handle = std::make_shared<c10::OperatorHandle>(
      c10::Dispatcher::singleton().findSchemaOrThrow(("aten::" + node.op).c_str(), overload.c_str()));
  node.pointwise = node.handle->hasTag(at::Tag::pointwise);
  for (Operand& operand : operands) {
    std::ranges::copy(operand.values, std::back_inserter(node.inputs));
    node.arguments.push_back(std::move(operand));
  }
  for (const c10::Argument& omitted : node.handle->schema().arguments() | std::views::drop(operands.size())) {
    node.arguments.push_back({.literal = omitted.default_value().value_or(c10::IValue())});
  }
  return node;
}

}  // namespace

GraphBuilder::GraphBuilder(const Shape& batchShape) {
  graph_.batch = batchShape.at(0);
  graph_.input = add(exampleBatch(batchShape, 1), true).id;
}

Value GraphBuilder::add(const at::Tensor& example, bool dependsOnInput) {
  graph_.values.push_back({example.sizes().vec(), dependsOnInput});
  graph_.constants.emplace_back();
  examples_.push_back(example);
  foldable_.push_back(false);
  return {examples_.size() - 1};
}

Value GraphBuilder::parameter(const std::string& name, const at::Tensor& stored) {
  const Value value = constant(stored.to(at::kFloat));
  foldable_[value.id] = false;
  graph_.parameters.push_back({.name = name, .value = value.id, .storedType = stored.scalar_type()});
  return value;
}

Value GraphBuilder::constant(const at::Tensor& tensor) {
  const Value value = add(tensor.contiguous(), false);
  graph_.constants[value.id] = example(value);
  foldable_[value.id] = true;
  return value;
}

Value GraphBuilder::scalar(double number) { return constant(at::scalar_tensor(number, at::kFloat)); }

Value GraphBuilder::call(const std::string& op, std::vector<Operand> operands) {
  Node node = makeNode(op, std::move(operands));
  node.name = nodeName_;
  at::Tensor result;
  try {
    result = evaluate(node, [this](ValueId value) { return examples_[value]; });
  } catch (const c10::Error& error) {
    throw Error(ErrorCode::OperatorFailed, {nodeName_, node.op, error.what_without_backtrace()});
  }
  if (std::ranges::all_of(node.inputs, [this](ValueId value) -> bool { return foldable_[value]; })) {
    return constant(result);
  }
  const Value value =
      add(result, std::ranges::any_of(node.inputs, [this](ValueId id) { return dependsOnInput({id}); }));
  node.output = value.id;
  graph_.nodes.push_back(std::move(node));
  return value;
}

Value GraphBuilder::reshape(Value value, Shape shape) {
  if (shape == this->shape(value)) return value;
  if (dependsOnInput(value) && !shape.empty()) {
    if (elementCount(shape) == example(value).numel()) shape.front() = -1;  // else the call reports it
  }
  return call("reshape", {value, shape});
}

Value GraphBuilder::logitsOf(Value output) {
  const Shape scores = shape(output);
  const std::int64_t classes = elementCount(scores) / graph_.batch;
  const bool oneRowEach = std::ranges::contains(scores, classes) && classes > 1;
  if (!dependsOnInput(output) || !oneRowEach) throw Error(ErrorCode::OutputNotScores, {shapeText(scores)});

  // A softmax keeps the order of the logits and hides their size, which the outcomes need.
  for (const Node& node : graph_.nodes | std::views::reverse) {
    if (node.output != output.id) continue;
    const bool softmax = (node.op == "softmax" || node.op == "log_softmax") &&
                         example(output).size(node.literalAt(1).toInt()) == classes;
    if (!softmax && node.op != "reshape") break;
    output = {node.inputs.front()};
  }
  return reshape(output, {graph_.batch, classes});
}

void GraphBuilder::dropUnused() {
  std::vector<bool> used(examples_.size());
  used[graph_.output] = true;
  for (const Node& node : graph_.nodes | std::views::reverse) {
    if (!used[node.output]) continue;
    for (const ValueId value : node.inputs) used[value] = true;
  }
  std::erase_if(graph_.nodes, [&](const Node& node) { return !used[node.output]; });
  std::erase_if(graph_.parameters, [&](const Parameter& parameter) { return !used[parameter.value]; });
  for (ValueId value = 0; value < used.size(); ++value) {
    if (!used[value]) graph_.constants[value].reset();
  }
}

// Shape arithmetic was folded for the example's batch size. Twice the batch shows whether that holds.
void GraphBuilder::checkLargerBatch() {
  const at::Tensor expected = examples_[graph_.output];
  Values values = graph_.constants;
  values[graph_.input] = at::cat({exampleBatch(shape(input()), 2), example(input())});
  examples_.clear();
  try {
    for (const Node& node : graph_.nodes) {
      const at::Tensor& result = values[node.output] = evaluate(node, [&](ValueId id) { return values[id]; });
      const ValueInfo& info = graph_.values[node.output];
      const bool leads = result.dim() > 0 && info.shape.front() == graph_.batch &&
                         result.size(0) == 2 * graph_.batch && result.numel() == 2 * elementCount(info.shape);
      if (info.dependsOnInput && !leads) graph_.batchLeads = false;
    }
    const at::Tensor actual = values[graph_.output].narrow(0, graph_.batch, graph_.batch);
    const double tolerance = 1e-3 * expected.nan_to_num(0, 0, 0).abs().max().item<double>();
    if (at::allclose(actual, expected, 0, tolerance, true)) return;
  } catch (const c10::Error&) {
    throw Error(ErrorCode::MixesSamples);
  }
  throw Error(ErrorCode::MixesSamples);
}

Graph GraphBuilder::finish(Value output) && {
  graph_.output = logitsOf(output).id;
  dropUnused();
  checkLargerBatch();
  assignRoles(graph_);
  return std::move(graph_);
}

}  // namespace seula
