// Arithmetic, activation functions and reductions.
#include <algorithm>
#include <limits>
#include <numeric>

#include "core/import/onnx_node.h"
#include "core/import/onnx_tensor.h"

namespace seula {
namespace {

/// An ATen operator that takes the node's inputs as they are.
OnnxTranslation direct(const std::string& op, std::size_t inputs) {
  return single([op, inputs](const OnnxNode& node) {
    std::vector<Operand> operands;
    operands.reserve(inputs);
    for (std::size_t position = 0; position < inputs; ++position) operands.emplace_back(node.input(position));
    return node.call(op, std::move(operands));
  });
}

/// A binary operator, applied to any number of inputs from the left.
OnnxTranslation chained(const std::string& op) {
  return single([op](const OnnxNode& node) {
    Value result = node.input(0);
    for (std::size_t position = 1; position < node.inputs.size(); ++position) {
      result = node.call(op, {result, node.input(position)});
    }
    return result;
  });
}

OnnxTranslation withAlpha(const std::string& op, double fallback) {
  return single([op, fallback](const OnnxNode& node) {
    return node.call(op, {node.input(0), node.attribute("alpha", fallback)});
  });
}

OnnxTranslation reduction(const std::string& op) {
  return single([op](const OnnxNode& node) {
    Shape axes = node.integers("axes", 1).value_or(Shape{});
    if (axes.empty()) {
      if (node.integer("noop_with_empty_axes", 0) != 0) return node.input(0);
      axes.resize(node.rank());
      std::ranges::iota(axes, 0);
    }
    for (std::int64_t& axis : axes) axis = OnnxNode::axisIn(axis, node.rank());
    return node.call(op, {node.input(0), axes, node.integer("keepdims", 1) != 0});
  });
}

Value euclideanNorm(const OnnxNode& node) {
  OnnxNode squared = node;
  squared.inputs[0] = node.call("mul.Tensor", {node.input(0), node.input(0)});
  return node.call("sqrt", {reduction("sum.dim_IntList")(squared).front()});
}

OnnxTranslation softmax(const std::string& op) {
  return single([op](const OnnxNode& node) {
    const bool flattens = node.opset < 13;  // all axes from the given one on count as one
    const std::int64_t axis = OnnxNode::axisIn(node.integer("axis", flattens ? 1 : -1), node.rank());
    const Shape shape = node.shape();
    if (!flattens) return node.call(op, {node.input(0), axis});
    Shape flat(shape.begin(), shape.begin() + axis);
    flat.push_back(elementCount(std::span(shape).subspan(axis)));
    return node.builder.reshape(node.call(op, {node.builder.reshape(node.input(0), flat), axis}), shape);
  });
}

bool holdsFloats(const OnnxNode& node) { return node.builder.example(node.input(0)).is_floating_point(); }

Value divide(const OnnxNode& node) {
  if (holdsFloats(node)) return node.call("div.Tensor", {node.input(0), node.input(1)});
  return node.call("div.Tensor_mode", {node.input(0), node.input(1), "trunc"});
}

Value modulo(const OnnxNode& node) {
  return node.call(node.integer("fmod", 0) != 0 ? "fmod.Tensor" : "remainder.Tensor",
                   {node.input(0), node.input(1)});
}

// Seula computes in float32 and int64, whatever widths the model asks for.
Value converted(const OnnxNode& node, Value value, at::ScalarType wanted) {
  at::ScalarType type = at::isFloatingType(wanted) ? at::kFloat : at::kLong;
  if (wanted == at::kBool) type = wanted;
  const at::ScalarType given = node.builder.example(value).scalar_type();
  const bool wraps = given == at::kLong && type == at::kLong && c10::elementSize(wanted) < 4;
  if (wraps) value = node.call("to.dtype", {value, wanted});
  return given == type && !wraps ? value : node.call("to.dtype", {value, type});
}

Value castTo(const OnnxNode& node, at::ScalarType wanted) { return converted(node, node.input(0), wanted); }

/// ATen would make floats of integers.
Value likeInput(const OnnxNode& node, Value result) {
  return converted(node, result, node.builder.example(node.input(0)).scalar_type());
}

Value power(const OnnxNode& node) {
  return likeInput(node, node.call("pow.Tensor_Tensor", {node.input(0), node.input(1)}));
}

Value sign(const OnnxNode& node) {
  return node.call("where.self",
                   {node.call("isnan", {node.input(0)}), node.input(0), node.call("sign", {node.input(0)})});
}

Value clip(const OnnxNode& node) {
  std::optional<double> least = node.number("min", 1);
  std::optional<double> most = node.number("max", 2);
  // A bound that is left out is the largest finite number, so an infinity does not pass.
  if (node.builder.example(node.input(0)).is_floating_point()) {
    least = least.value_or(std::numeric_limits<float>::lowest());
    most = most.value_or(std::numeric_limits<float>::max());
  }
  return least || most ? likeInput(node, node.call("clamp", {node.input(0), least, most})) : node.input(0);
}

Value hardSigmoid(const OnnxNode& node) {
  const Value sloped =
      node.call("mul.Tensor", {node.input(0), node.builder.scalar(node.attribute("alpha", 0.2))});
  const Value shifted = node.call("add.Tensor", {sloped, node.builder.scalar(node.attribute("beta", 0.5))});
  return node.call("clamp", {shifted, 0.0, 1.0});
}

Value parametricRelu(const OnnxNode& node) {
  const Value input = node.input(0);
  return node.call("where.self", {node.call("lt.Scalar", {input, 0}),
                                  node.call("mul.Tensor", {input, node.input(1)}), input});
}

Value scaledElu(const OnnxNode& node) {
  return node.call("elu", {node.input(0), node.attribute("alpha", 1.67326319217681884765625),
                           node.attribute("gamma", 1.05070102214813232421875)});
}

Value gelu(const OnnxNode& node) {
  return node.call("gelu", {node.input(0), node.attribute<std::string>("approximate", "none")});
}

}  // namespace

OnnxOperators onnxMathOperators() {
  return {
      {"Abs", direct("abs", 1)},
      {"Add", direct("add.Tensor", 2)},
      {"And", direct("logical_and", 2)},
      {"Cast",
       single([](const OnnxNode& node) { return castTo(node, onnxScalarType(node.integer("to", 0))); })},
      {"CastLike", single([](const OnnxNode& node) {
         return castTo(node, node.builder.example(node.input(1)).scalar_type());
       })},
      {"Ceil", direct("ceil", 1)},
      {"Celu", withAlpha("celu", 1.0)},
      {"Clip", single(clip)},
      {"Cos", direct("cos", 1)},
      {"Div", single(divide)},
      {"Elu", withAlpha("elu", 1.0)},
      {"Equal", direct("eq.Tensor", 2)},
      {"Erf", direct("erf", 1)},
      {"Exp", direct("exp", 1)},
      {"Floor", direct("floor", 1)},
      {"Gelu", single(gelu)},
      {"Greater", direct("gt.Tensor", 2)},
      {"GreaterOrEqual", direct("ge.Tensor", 2)},
      {"HardSigmoid", single(hardSigmoid)},
      {"HardSwish", direct("hardswish", 1)},
      {"IsNaN", direct("isnan", 1)},
      {"LeakyRelu", withAlpha("leaky_relu", 0.01)},
      {"Less", direct("lt.Tensor", 2)},
      {"LessOrEqual", direct("le.Tensor", 2)},
      {"Log", direct("log", 1)},
      {"LogSoftmax", softmax("log_softmax.int")},
      {"MatMul", direct("matmul", 2)},
      {"Max", chained("maximum")},
      {"Min", chained("minimum")},
      {"Mish", direct("mish", 1)},
      {"Mod", single(modulo)},
      {"Mul", direct("mul.Tensor", 2)},
      {"Neg", direct("neg", 1)},
      {"Not", direct("logical_not", 1)},
      {"Or", direct("logical_or", 2)},
      {"PRelu", single(parametricRelu)},
      {"Pow", single(power)},
      {"Reciprocal", direct("reciprocal", 1)},
      {"ReduceL2", single(euclideanNorm)},
      {"ReduceMax", reduction("amax")},
      {"ReduceMean", reduction("mean.dim")},
      {"ReduceMin", reduction("amin")},
      {"ReduceProd", single([](const OnnxNode& node) {
         if (node.integer("noop_with_empty_axes", 0) != 0 &&
             node.integers("axes", 1).value_or(Shape{}).empty())
           return node.input(0);
         if (node.rank() != 1)
           OnnxNode::refuse("shape " + shapeText(node.shape()));  // it serves shape arithmetic
         return node.call("prod.dim_int", {node.input(0), 0, node.integer("keepdims", 1) != 0});
       })},
      {"ReduceSum", reduction("sum.dim_IntList")},
      {"Relu", direct("relu", 1)},
      {"Round", direct("round", 1)},
      {"Selu", single(scaledElu)},
      {"Sigmoid", direct("sigmoid", 1)},
      {"Sign", single(sign)},
      {"Sin", direct("sin", 1)},
      {"Softmax", softmax("softmax.int")},
      {"Softplus", direct("softplus", 1)},
      {"Sqrt", direct("sqrt", 1)},
      {"Sub", direct("sub.Tensor", 2)},
      {"Sum", chained("add.Tensor")},
      {"Tanh", direct("tanh", 1)},
      {"Where", direct("where.self", 3)},
  };
}

}  // namespace seula
