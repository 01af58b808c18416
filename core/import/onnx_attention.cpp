// What newer opsets have for transformers, and resampling.
#include <algorithm>
#include <ranges>

#include "core/import/onnx_node.h"

namespace seula {
namespace {

Value attention(const OnnxNode& node) {
  if (node.inputs.size() > 4) OnnxNode::refuse("past_key");
  if (node.attribute("softcap", 0.0) != 0) OnnxNode::refuse("softcap");
  for (const char* window : {"left_window_size", "right_window_size"}) {
    if (node.integer(window, -1) != -1) OnnxNode::refuse(window);
  }
  const bool isCausal = node.integer("is_causal", 0) != 0;
  if (isCausal && node.optionalInput(3)) OnnxNode::refuse("is_causal");
  const Shape keys = node.shape(1);
  // From opset 24, a short mask is padded and not broadcast.
  if (node.opset >= 24 && node.optionalInput(3) && !node.shape(3).empty() &&
      node.shape(3).back() != keys.at(keys.size() - 2))
    OnnxNode::refuse("attn_mask");
  const auto byHead = [&](std::size_t position, const char* heads) {
    const Shape shape = node.shape(position);
    if (shape.size() == 4) return node.input(position);
    const std::int64_t count = node.integer(heads, 0);
    if (count < 1 || shape.size() != 3) OnnxNode::refuse(heads);
    return node.call(
        "permute", {node.builder.reshape(node.input(position), {shape[0], shape[1], count, shape[2] / count}),
                    Shape{0, 2, 1, 3}});
  };
  const std::optional<double> scale =
      node.attributes.contains("scale") ? std::optional(node.attribute("scale", 1.0)) : std::nullopt;
  const Value output =
      node.call("scaled_dot_product_attention",
                {byHead(0, "q_num_heads"), byHead(1, "kv_num_heads"), byHead(2, "kv_num_heads"),
                 node.optionalInput(3), 0.0, isCausal, scale, true});
  if (node.rank() == 4) return output;
  const Shape shape = node.builder.shape(output);
  return node.builder.reshape(node.call("permute", {output, Shape{0, 2, 1, 3}}),
                              {shape[0], shape[2], shape[1] * shape[3]});
}

Value rootMeanSquareNorm(const OnnxNode& node) {
  const Shape shape = node.shape();
  const Shape normalised(shape.begin() + OnnxNode::axisIn(node.integer("axis", -1), node.rank()),
                         shape.end());
  return node.call("rms_norm", {node.input(0), normalised, node.input(1), node.attribute("epsilon", 1e-5)});
}

Value swish(const OnnxNode& node) {
  const Value scaled =
      node.call("mul.Tensor", {node.input(0), node.builder.scalar(node.attribute("alpha", 1.0))});
  return node.call("mul.Tensor", {node.input(0), node.call("sigmoid", {scaled})});
}

/// Of a Resize's height and width.
std::vector<double> factorsOf(const OnnxNode& node) {
  const at::Tensor scales = node.known(2);
  if (!scales.defined() || scales.numel() != 4 || !scales.slice(0, 0, 2).eq(1).all().item<bool>())
    OnnxNode::refuse("scales");
  // Implementations differ where a size is whole only by rounding, and ATen has shortcuts for equal and
  // double sizes.
  for (const int axis : {2, 3}) {
    const auto before = static_cast<double>(node.shape()[axis]);
    const double exact = before * scales[axis].item<double>();
    const double whole = std::floor(exact);
    if (whole != std::floor(static_cast<float>(exact)) ||
        (exact != whole && (whole == before || whole == 2 * before)))
      OnnxNode::refuse("scales");
  }
  return {scales[2].item<double>(), scales[3].item<double>()};
}

/// The forms that PyTorch's interpolate() exports for images.
Value resize(const OnnxNode& node) {
  const Shape shape = node.shape();
  if (shape.size() != 4 || node.attributes.contains("axes") || node.integer("antialias", 0) != 0 ||
      node.opset < 11)
    OnnxNode::refuse("axes");
  std::optional<Shape> size = node.integers("sizes", 3);
  std::optional<std::vector<double>> factors;
  if (size) {
    if (size->size() != 4 || size->at(0) != shape[0] || size->at(1) != shape[1] ||
        node.attribute<std::string>("keep_aspect_ratio_policy", "stretch") != "stretch")
      OnnxNode::refuse("sizes");
    size->erase(size->begin(), size->begin() + 2);
  } else {
    factors = factorsOf(node);
  }
  const auto mode = node.attribute<std::string>("mode", "nearest");
  const auto transformation = node.attribute<std::string>("coordinate_transformation_mode", "half_pixel");
  if (mode == "nearest" && transformation == "asymmetric" &&
      node.attribute<std::string>("nearest_mode", "") == "floor")
    return node.call("upsample_nearest2d.vec", {node.input(0), size, factors});
  const bool alignsCorners = transformation == "align_corners" && size;
  if (mode == "nearest" ||
      (!alignsCorners && transformation != "half_pixel" && transformation != "pytorch_half_pixel"))
    OnnxNode::refuse("coordinate_transformation_mode");
  if (node.attribute("cubic_coeff_a", -0.75) != -0.75 || node.integer("exclude_outside", 0) != 0)
    OnnxNode::refuse("cubic_coeff_a");
  const Value output = node.call(mode == "linear" ? "upsample_bilinear2d.vec" : "upsample_bicubic2d.vec",
                                 {node.input(0), size, alignsCorners, factors});
  // There ONNX takes the first pixel, and ATen the middle.
  if (transformation == "pytorch_half_pixel" &&
      std::ranges::contains(node.builder.shape(output) | std::views::drop(2), 1))
    OnnxNode::refuse("sizes");
  return output;
}

Value einsum(const OnnxNode& node) {
  std::vector<Value> operands;
  operands.reserve(node.inputs.size());
  for (std::size_t position = 0; position < node.inputs.size(); ++position)
    operands.push_back(node.input(position));
  return node.call("einsum", {node.attribute<std::string>("equation", ""), operands});
}

}  // namespace

OnnxOperators onnxAttentionOperators() {
  return {{"Attention", single(attention)},
          {"Einsum", single(einsum)},
          {"RMSNormalization", single(rootMeanSquareNorm)},
          {"Resize", single(resize)},
          {"Swish", single(swish)}};
}

}  // namespace seula
