// QuantizeLinear and DequantizeLinear. Stored integers become parameters, and the rest is arithmetic on
// floats.
#include <ATen/TensorOperators.h>
#include <ATen/ops/zeros_like.h>

#include "core/import/onnx_node.h"

namespace seula {
namespace {

struct IntegerType {
  std::string format;
  double least;
  double most;
};

const IntegerType& integerType(std::int64_t dataType) {
  // By ONNX's numbers for them.
  static const std::map<std::int64_t, IntegerType> types{{2, {"uint8", 0, 255}},
                                                         {3, {"int8", -128, 127}},
                                                         {5, {"int16", -32768, 32767}},
                                                         {6, {"int32", -2147483648.0, 2147483647}}};
  if (!types.contains(dataType)) OnnxNode::refuse("y_zero_point");
  return types.at(dataType);
}

/// Scale and zero point, shaped to broadcast over the node's first input.
Quantisation quantisationOf(const OnnxNode& node) {
  if (node.integer("block_size", 0) != 0) OnnxNode::refuse("block_size");
  const at::Tensor scale = node.known(1).to(at::kFloat);
  const at::Tensor zero = node.optionalInput(2) ? node.known(2).to(at::kFloat) : at::zeros_like(scale);
  const std::int64_t axis = scale.numel() == 1 ? 0 : OnnxNode::axisIn(node.integer("axis", 1), node.rank());
  Shape shape(scale.numel() == 1 ? 0 : node.rank() - axis, 1);
  if (!shape.empty()) shape.front() = scale.numel();
  return {.scales = scale.reshape(shape), .zeroPoints = zero.reshape(shape), .axis = axis};
}

Value quantise(const OnnxNode& node) {
  const Quantisation given = quantisationOf(node);
  const IntegerType& type =
      integerType(node.optionalInput(2) ? node.storedTypes[2] : node.integer("output_dtype", 2));
  const bool isWeight =
      !node.builder.dependsOnInput(node.input(0));  // its integers are what a device would store
  const Value input = isWeight ? node.builder.constant(node.known(0)) : node.input(0);
  const Value steps =
      node.call("round", {node.call("div.Tensor", {input, node.builder.constant(given.scales)})});
  return node.call("clamp", {node.call("add.Tensor", {steps, node.builder.constant(given.zeroPoints)}),
                             type.least, type.most});
}

Value dequantise(const OnnxNode& node) {
  Quantisation given = quantisationOf(node);
  if (node.builder.dependsOnInput(node.input(0)) || node.rank() == 0) {
    const Value steps = node.call("sub.Tensor", {node.input(0), node.builder.constant(given.zeroPoints)});
    return node.call("mul.Tensor", {steps, node.builder.constant(given.scales)});
  }
  const std::int64_t stated = node.storedTypes[node.optionalInput(2) ? 2 : 0];
  given.format = integerType(stated).format;
  given.codes = node.known(0).to(at::kLong).contiguous();
  return node.builder.quantisedParameter(node.inputNames[0], given);
}

}  // namespace

OnnxOperators onnxQuantisedOperators() {
  return {{"DequantizeLinear", single(dequantise)}, {"QuantizeLinear", single(quantise)}};
}

}  // namespace seula
