#include "core/import/onnx_node.h"

#include "core/support/messages.h"

namespace seula {

Value OnnxNode::input(std::size_t position) const {
  if (const std::optional<Value> value = optionalInput(position)) return *value;
  fail(Text::tr("Its input number %1 is missing."), position + 1);
}

std::optional<Value> OnnxNode::optionalInput(std::size_t position) const {
  return position < inputs.size() ? inputs[position] : std::nullopt;
}

at::Tensor OnnxNode::known(std::size_t position) const {
  const std::optional<Value> value = optionalInput(position);
  if (!value) return {};
  if (builder.dependsOnInput(*value))
    fail(Text::tr("Its input number %1 must not depend on the data."), position + 1);
  return builder.example(*value);
}

std::optional<Shape> OnnxNode::integers(const std::string& name, std::size_t position) const {
  constexpr std::int64_t longest = 4096;  // each may become a node
  if (std::ssize(attribute(name, Shape{})) > longest ||
      (optionalInput(position) && builder.example(input(position)).numel() > longest))
    refuse(name);
  if (attributes.contains(name)) return attribute(name, Shape{});
  if (!optionalInput(position)) return std::nullopt;
  const at::Tensor list = known(position).to(at::kLong).contiguous();
  return Shape(list.const_data_ptr<std::int64_t>(), list.const_data_ptr<std::int64_t>() + list.numel());
}

std::optional<double> OnnxNode::number(const std::string& name, std::size_t position) const {
  if (attributes.contains(name)) return attribute(name, 0.0);
  if (!optionalInput(position)) return std::nullopt;
  return known(position).item<double>();
}

void OnnxNode::refuse(const std::string& what) {
  fail(Text::tr("Its \"%1\" is invalid or not supported."), what);
}

std::int64_t OnnxNode::axisIn(std::int64_t axis, std::int64_t rank) {
  if (axis < -rank || axis >= rank) refuse("axis");
  return axis < 0 ? axis + rank : axis;
}

OnnxTranslation single(std::function<Value(const OnnxNode&)> translate) {
  return [translate = std::move(translate)](const OnnxNode& node) { return std::vector{translate(node)}; };
}

Shape atenPads(const Shape& pads) {
  const std::size_t axes = pads.size() / 2;
  Shape pairs;
  for (std::size_t axis = axes; axis-- > 0;) pairs.insert(pairs.end(), {pads[axis], pads[axes + axis]});
  while (!pairs.empty() && pairs.back() == 0 && pairs[pairs.size() - 2] == 0) pairs.resize(pairs.size() - 2);
  return pairs;
}

Value padWith(GraphBuilder& builder, Value value, const Shape& pads, double filling) {
  const Shape pairs = atenPads(pads);
  return pairs.empty() ? value : builder.call("constant_pad_nd", {value, pairs, filling});
}

}  // namespace seula
