#include "core/graph/builder.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/rand.h>
#include <ATen/ops/scalar_tensor.h>

#include <algorithm>
#include <ranges>

#include "core/graph/batch_lifting.h"
#include "core/graph/error.h"
#include "core/graph/memory.h"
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
  if (touchesFiles("aten::" + node.op) || node.handle->schema().is_mutable())
    throw Error(ErrorCode::RefusedOperator, {op});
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

bool touchesFiles(const std::string& op) { return op == "aten::from_file" || op == "aten::save"; }

GraphBuilder::GraphBuilder(const Shape& batchShape) {
  TORCH_CHECK(batchShape.at(0) > 0, "The batch is empty.");
  graph_.batch = batchShape.at(0);
  graph_.input = add(exampleBatch(batchShape, 1), true).id;
}

Value GraphBuilder::add(const at::Tensor& example, bool dependsOnInput) {
  constexpr double bookkeeping = 2000;  // bytes a value
  heldBytes_ += bookkeeping + (example.is_view() ? 0 : static_cast<double>(example.nbytes()));
  requireMemory(1.5 * heldBytes_);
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

Value GraphBuilder::quantisedParameter(const std::string& name, const Quantisation& stored) {
  // Several nodes may read the same integers.
  const auto known = std::ranges::find_if(
      graph_.parameters, [&](const Parameter& each) { return each.name == name && each.quantisation; });
  const at::Tensor values = stored.codes.sub(stored.zeroPoints).mul(stored.scales);
  if (known != graph_.parameters.end() && example({known->value}).equal(values)) return {known->value};
  const Value value = parameter(
      known == graph_.parameters.end() ? name : name + '.' + std::to_string(graph_.parameters.size()),
      values);
  graph_.parameters.back().quantisation = stored;
  return value;
}

Value GraphBuilder::constant(const at::Tensor& tensor) {
  const Value value = add(tensor.contiguous(), false);
  graph_.constants[value.id] = example(value);
  foldable_[value.id] = true;
  return value;
}

Value GraphBuilder::scalar(double number) { return constant(at::scalar_tensor(number, at::kFloat)); }

Value GraphBuilder::call(const std::string& op, std::vector<Operand> operands, std::size_t result) {
  Node node = makeNode(op, std::move(operands));
  node.result = result;
  return addNode(std::move(node));
}

Value GraphBuilder::callOpaque(OpaqueCall code, const std::vector<Value>& inputs) {
  const Operand list(inputs);
  return addNode({.op = "opaque", .arguments = {list}, .inputs = list.values, .opaque = std::move(code)});
}

Value GraphBuilder::addNode(Node node) {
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
bool GraphBuilder::takesLargerBatch(const at::Tensor& larger, const at::Tensor& expected) const try {
  bool samplesLead = true;
  const at::Tensor logits =
      run(graph_, graph_.constants, larger, {}, [&](ValueId value, const at::Tensor& tensor) {
        const ValueInfo& info = graph_.values[value];
        if (info.dependsOnInput)
          samplesLead = samplesLead && !info.shape.empty() && info.shape.front() == graph_.batch &&
                        tensor.size(0) == 2 * graph_.batch && tensor.numel() == 2 * elementCount(info.shape);
      });
  return samplesLead && nearlyEqual(logits.narrow(0, graph_.batch, graph_.batch), expected);
} catch (const c10::Error&) {
  return false;
}

/// Makes the graph one of a single sample, which fills the batch.
void GraphBuilder::repeatOneSample() {
  Shape repeats(rank(input()), 1);
  repeats.front() = std::exchange(graph_.batch, 1);
  const ValueId whole = graph_.input;
  graph_.input = add(example(input()).narrow(0, 0, 1), true).id;
  graph_.nodes.insert(graph_.nodes.begin(), makeNode("repeat", {input(), repeats}));
  graph_.nodes.front().output = whole;
  graph_.output = call("slice.Tensor", {Value{graph_.output}, 0, 0, 1}).id;
  graph_.repeatsSamples = true;
}

void GraphBuilder::makeBatchSizeFree() {
  const auto larger = [this] { return at::cat({exampleBatch(shape(input()), 2), example(input())}); };
  if (!graph_.isOpaque() && takesLargerBatch(larger(), examples_[graph_.output])) return;
  if (graph_.batch > 1) repeatOneSample();
  const at::Tensor samples = larger();
  const at::Tensor expected = examples_[graph_.output];
  examples_.clear();
  if (!nearlyEqual(liftToBatches(graph_, samples).narrow(0, 1, 1), expected))
    throw Error(ErrorCode::MixesSamples);
}

Graph GraphBuilder::finish(Value output) && {
  const Value logits = logitsOf(output);
  return std::move(*this).finishAsItIs(logits);
}

Graph GraphBuilder::finishAsItIs(Value output) && {
  graph_.output = output.id;
  dropUnused();
  assignRoles(graph_);
  makeBatchSizeFree();
  return std::move(graph_);
}

}  // namespace seula
