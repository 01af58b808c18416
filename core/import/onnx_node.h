#pragma once

#include <functional>
#include <map>
#include <variant>

#include "core/graph/builder.h"

namespace seula {

/// An ONNX node as its translation sees it, free of protobuf.
struct OnnxNode {
  using Attribute = std::variant<std::int64_t, double, std::string, Shape, at::Tensor>;

  GraphBuilder& builder;
  std::int64_t opset = 0;
  std::vector<std::optional<Value>> inputs;
  std::vector<std::string> inputNames;
  std::vector<std::int64_t> storedTypes;  // of the inputs that the file holds, by ONNX's numbers; else 0
  std::map<std::string, Attribute> attributes;
  std::size_t outputCount = 1;
  bool isBatchOpen = true;  // the file does not fix its size

  Value input(std::size_t position) const;
  std::optional<Value> optionalInput(std::size_t position) const;
  Shape shape(std::size_t position = 0) const { return builder.shape(input(position)); }
  std::int64_t rank() const { return builder.rank(input(0)); }
  Value call(const std::string& op, std::vector<Operand> operands) const {
    return builder.call(op, std::move(operands));
  }

  template <typename T>
  T attribute(const std::string& name, T fallback) const {
    const auto found = attributes.find(name);
    if (found == attributes.end()) return fallback;
    if (!std::holds_alternative<T>(found->second)) refuse(name);
    return std::get<T>(found->second);
  }
  std::int64_t integer(const std::string& name, std::int64_t fallback) const {
    return attribute(name, fallback);
  }

  /// An input that has to be known on import, such as a shape. Undefined if the node has none there.
  at::Tensor known(std::size_t position) const;
  /// A list that older opsets keep in an attribute and newer ones in an input.
  std::optional<Shape> integers(const std::string& name, std::size_t position) const;
  /// The same for a number.
  std::optional<double> number(const std::string& name, std::size_t position) const;

  /// Reports that the node's form with this attribute or input is not supported.
  [[noreturn]] static void refuse(const std::string& what);
  /// Counts a negative axis from the end, and checks the range.
  static std::int64_t axisIn(std::int64_t axis, std::int64_t rank);
};

/// Gives the node's outputs. Trailing ones that inference does not produce are left out.
using OnnxTranslation = std::function<std::vector<Value>(const OnnxNode&)>;
using OnnxOperators = std::map<std::string, OnnxTranslation>;

/// Adapts a translation with one output.
OnnxTranslation single(std::function<Value(const OnnxNode&)> translate);

OnnxOperators onnxLayerOperators();
OnnxOperators onnxAttentionOperators();
OnnxOperators onnxQuantisedOperators();
OnnxOperators onnxMathOperators();
OnnxOperators onnxShapeOperators();

/// Pads with a constant. `pads` is in ONNX's order, all beginnings and then all ends, for the last axes.
Value padWith(GraphBuilder& builder, Value value, const Shape& pads, double filling);
/// The same pads in ATen's order: pairs from the last axis on, without the leading axes that have none.
Shape atenPads(const Shape& pads);

}  // namespace seula
