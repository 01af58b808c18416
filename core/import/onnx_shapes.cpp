// Operators that move numbers or describe shapes. Shapes are known on import, so their arithmetic folds away.
#include <ATen/ExpandUtils.h>
#include <ATen/InferSize.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/full.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/where.h>

#include <algorithm>
#include <numeric>

#include "core/import/onnx_node.h"

namespace seula {
namespace {

Shape required(const OnnxNode& node, const std::string& name, std::size_t position) {
  if (const std::optional<Shape> numbers = node.integers(name, position)) return *numbers;
  OnnxNode::refuse(name);
}

Shape counting(std::size_t count) {
  Shape numbers(count);
  std::ranges::iota(numbers, 0);
  return numbers;
}

Value identity(const OnnxNode& node) { return node.input(0); }

Value dropout(const OnnxNode& node) {
  if (node.optionalInput(2) && node.known(2).item<bool>()) OnnxNode::refuse("training_mode");
  return node.input(0);
}

Value shapeOf(const OnnxNode& node) {
  const at::Tensor shape = at::tensor(node.shape(), at::kLong);
  return node.builder.constant(shape.slice(0, node.integer("start", 0), node.integer("end", node.rank())));
}

Value constantOfShape(const OnnxNode& node) {
  const at::Tensor filling = node.attribute("value", at::tensor(0.0F));
  const at::ScalarType type = filling.is_floating_point() ? at::kFloat : filling.scalar_type();
  return node.builder.constant(at::full(required(node, "input", 0), filling.item(), type));
}

Value range(const OnnxNode& node) {
  const at::Tensor start = node.known(0);
  return node.builder.constant(
      at::arange(start.item(), node.known(1).item(), node.known(2).item(), start.options()));
}

Value reshape(const OnnxNode& node) {
  Shape shape = required(node, "shape", 1);
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] == 0 && node.integer("allowzero", 0) == 0) shape[axis] = node.shape().at(axis);
  }
  return node.builder.reshape(node.input(0), at::infer_size(shape, elementCount(node.shape())));
}

Value flatten(const OnnxNode& node) {
  const Shape shape = node.shape();
  const std::int64_t given = node.integer("axis", 1);
  const std::int64_t axis = given == node.rank() ? given : OnnxNode::axisIn(given, node.rank());
  return node.builder.reshape(node.input(0), {elementCount(std::span(shape).first(axis)),
                                              elementCount(std::span(shape).subspan(axis))});
}

Value squeeze(const OnnxNode& node) {
  Shape axes = node.integers("axes", 1).value_or(Shape{});
  for (std::int64_t& axis : axes) axis = OnnxNode::axisIn(axis, node.rank());
  const Shape before = node.shape();
  Shape after;
  for (std::int64_t axis = 0; axis < node.rank(); ++axis) {
    const bool isBatch =
        node.isBatchOpen && axis == 0 && node.builder.dependsOnInput(node.input(0));  // 1 only in the example
    const bool dropped = axes.empty() ? before[axis] == 1 && !isBatch : std::ranges::contains(axes, axis);
    if (!dropped) after.push_back(before[axis]);
  }
  return node.builder.reshape(node.input(0), after);
}

Value unsqueeze(const OnnxNode& node) {
  Shape axes = required(node, "axes", 1);
  for (std::int64_t& axis : axes) axis = OnnxNode::axisIn(axis, node.rank() + std::ssize(axes));
  std::ranges::sort(axes);
  Value value = node.input(0);
  for (const std::int64_t axis : axes) value = node.call("unsqueeze", {value, axis});
  return value;
}

Value transpose(const OnnxNode& node) {
  Shape reversed = counting(node.rank());
  std::ranges::reverse(reversed);
  return node.call("permute", {node.input(0), node.attribute("perm", reversed)});
}

Value expand(const OnnxNode& node) {
  Shape shape = at::infer_size(node.shape(), required(node, "shape", 1));
  if (!shape.empty() && node.builder.dependsOnInput(node.input(0)) && std::ssize(shape) == node.rank() &&
      shape.at(0) == node.shape()[0])
    shape.at(0) = -1;
  return node.call("expand", {node.input(0), shape});
}

Value concat(const OnnxNode& node) {
  std::vector<Value> parts;
  parts.reserve(node.inputs.size());
  for (std::size_t position = 0; position < node.inputs.size(); ++position)
    parts.push_back(node.input(position));
  return node.call("cat", {parts, OnnxNode::axisIn(node.integer("axis", 1), node.rank())});
}

std::vector<Value> split(const OnnxNode& node) {
  const std::int64_t axis = OnnxNode::axisIn(node.integer("axis", 0), node.rank());
  const auto parts = static_cast<std::int64_t>(node.outputCount);
  std::vector<Value> outputs;
  std::int64_t start = 0;
  for (const std::int64_t size :
       node.integers("split", 1).value_or(Shape(parts, divideUp(node.shape()[axis], parts)))) {
    outputs.push_back(node.call("slice.Tensor", {node.input(0), axis, start, start + size}));
    start += size;
  }
  return outputs;
}

Value slice(const OnnxNode& node) {
  const Shape starts = required(node, "starts", 1);
  const Shape ends = required(node, "ends", 2);
  const Shape axes = node.integers("axes", 3).value_or(counting(starts.size()));
  const Shape steps = node.integers("steps", 4).value_or(Shape(starts.size(), 1));
  Value value = node.input(0);
  for (std::size_t each = 0; each < starts.size(); ++each) {
    const std::int64_t axis = OnnxNode::axisIn(axes.at(each), node.rank());
    if (steps.at(each) >= 0) {
      value = node.call("slice.Tensor", {value, axis, starts[each], ends.at(each), steps[each]});
      continue;
    }
    // ATen only steps forwards, so the axis is flipped first.
    const std::int64_t size = node.shape()[axis];
    const auto mirrored = [size](std::int64_t index, std::int64_t least) {
      return size - 1 - std::clamp(index < 0 ? index + size : index, least, size - 1);
    };
    value = node.call("slice.Tensor", {node.call("flip", {value, Shape{axis}}), axis,
                                       mirrored(starts[each], 0), mirrored(ends.at(each), -1), -steps[each]});
  }
  return value;
}

Value gather(const OnnxNode& node) {
  const std::int64_t axis = OnnxNode::axisIn(node.integer("axis", 0), node.rank());
  const Shape indexShape = node.shape(1);
  const at::Tensor indices = node.known(1);
  if (indexShape.empty()) return node.call("select.int", {node.input(0), axis, indices.item<std::int64_t>()});
  const Value flat =
      node.builder.constant(at::where(indices.lt(0), indices.add(node.shape()[axis]), indices).flatten());
  const Value chosen = node.call("index_select", {node.input(0), axis, flat});
  return indexShape.size() == 1 ? chosen : node.call("unflatten.int", {chosen, axis, indexShape});
}

Value pad(const OnnxNode& node) {
  const Shape given = required(node, "pads", 1);
  const Shape axes = node.integers("axes", 3).value_or(counting(node.rank()));
  if (given.size() != 2 * axes.size()) OnnxNode::refuse("pads");
  Shape pads(2 * node.rank(), 0);
  for (std::size_t each = 0; each < axes.size(); ++each) {
    const std::int64_t axis = OnnxNode::axisIn(axes[each], node.rank());
    pads[axis] = given[each];
    pads[node.rank() + axis] = given[axes.size() + each];
  }
  const auto mode = node.attribute<std::string>("mode", "constant");
  if (mode == "constant")
    return padWith(node.builder, node.input(0), pads, node.number("value", 2).value_or(0));

  static const std::map<std::string, std::string> atenModes = {
      {"reflect", "reflect"}, {"edge", "replicate"}, {"wrap", "circular"}};
  Shape pairs = atenPads(pads);
  if (!atenModes.contains(mode) || std::ssize(pairs) > 2 * (node.rank() - 2)) OnnxNode::refuse("mode");
  pairs.resize(2 * (node.rank() - 2), 0);
  return node.call("pad", {node.input(0), pairs, atenModes.at(mode)});
}

}  // namespace

OnnxOperators onnxShapeOperators() {
  return {
      {"Concat", single(concat)},
      {"ConstantOfShape", single(constantOfShape)},
      {"Dropout", single(dropout)},
      {"Expand", single(expand)},
      {"Flatten", single(flatten)},
      {"Gather", single(gather)},
      {"Identity", single(identity)},
      {"Pad", single(pad)},
      {"Range", single(range)},
      {"Reshape", single(reshape)},
      {"Shape", single(shapeOf)},
      {"Size", single([](const OnnxNode& node) {
         return node.builder.constant(at::tensor(elementCount(node.shape()), at::kLong).squeeze());
       })},
      {"Slice", single(slice)},
      {"Split", split},
      {"Squeeze", single(squeeze)},
      {"Tile", single([](const OnnxNode& node) {
         return node.call("repeat", {node.input(0), required(node, "repeats", 1)});
       })},
      {"Transpose", single(transpose)},
      {"Unsqueeze", single(unsqueeze)},
  };
}

}  // namespace seula
