#pragma once

#include <concepts>

#include "core/graph/graph.h"

namespace seula {

/// A tensor of the graph under construction.
struct Value {
  ValueId id = 0;
};

/// Converts what a caller naturally writes as an operator's argument.
struct Operand : Argument {
  Operand(Value value) : Argument{.values = {value.id}} {}
  Operand(std::optional<Value> value) {
    if (value) values = {value->id};
  }
  Operand(const std::vector<Value>& list) : Argument{.isList = true} {
    for (const Value value : list) values.push_back(value.id);
  }
  template <typename T>
    requires std::constructible_from<c10::IValue, T>
  Operand(T constant) : Argument{.literal = c10::IValue(std::move(constant))} {}
};

/// Whether the operator with this qualified name reads or writes files. The builder refuses those.
bool touchesFiles(const std::string& op);

/// Builds a graph by running each operation on an example batch, so every shape is known at once and a
/// mistake is reported at its node. Operations on constants are folded.
class GraphBuilder {
 public:
  /// `batchShape` starts with the batch size of the example.
  explicit GraphBuilder(const Shape& batchShape);

  Value input() const { return {graph_.input}; }
  Value parameter(const std::string& name, const at::Tensor& stored);
  Value quantisedParameter(const std::string& name, const Quantisation& stored);
  Value constant(const at::Tensor& tensor);
  Value scalar(double number);

  /// Names the nodes that follow, for messages.
  void setNodeName(std::string name) { nodeName_ = std::move(name); }
  /// Calls aten::`op`, such as "relu" or "add.Tensor". Trailing arguments take the schema's defaults.
  /// `result` chooses among several tensors.
  Value call(const std::string& op, std::vector<Operand> operands, std::size_t result = 0);
  Value callOpaque(OpaqueCall code, const std::vector<Value>& inputs);
  /// Reshapes to `shape`, given for the example; the first axis follows the batch size.
  Value reshape(Value value, Shape shape);

  const at::Tensor& example(Value value) const { return examples_[value.id]; }
  Shape shape(Value value) const { return graph_.values[value.id].shape; }
  std::int64_t rank(Value value) const { return example(value).dim(); }
  bool dependsOnInput(Value value) const { return graph_.values[value.id].dependsOnInput; }

  /// The graph up to `output`, less a final softmax and whatever does not lead to it.
  Graph finish(Value output) &&;
  /// The same for a row of any numbers for each sample, as they are.
  Graph finishAsItIs(Value output) &&;

 private:
  Value add(const at::Tensor& example, bool dependsOnInput);
  Value logitsOf(Value output);
  void dropUnused();
  Value addNode(Node node);
  bool takesLargerBatch(const at::Tensor& larger, const at::Tensor& expected) const;
  void repeatOneSample();
  void makeBatchSizeFree();

  Graph graph_;
  Values examples_;
  std::vector<bool> foldable_;  // depends on neither the input nor a parameter
  std::string nodeName_;
  double heldBytes_ = 0;
};

}  // namespace seula
