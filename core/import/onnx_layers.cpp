// Convolutions, pools, matrix products and norms.
#include <ATen/ops/ones.h>
#include <numeric>

#include <algorithm>
#include <limits>

#include "core/import/onnx_node.h"

namespace seula {
namespace {

/// The sliding window of a convolution or a pool; one entry a spatial axis.
struct Window {
  Shape image, kernel, stride, dilation, before, after;

  std::size_t axes() const { return image.size(); }
  std::int64_t reach(std::size_t axis) const { return (kernel[axis] - 1) * dilation[axis] + 1; }
  Shape pads() const {
    Shape both = before;
    both.insert(both.end(), after.begin(), after.end());
    return both;
  }
};

Shape spatialPart(const Shape& shape) {
  if (shape.size() < 3 || shape.size() > 5) OnnxNode::refuse("shape " + shapeText(shape));
  return {shape.begin() + 2, shape.end()};
}

Window windowOf(const OnnxNode& node, const Shape& kernel) {
  Window window{.image = spatialPart(node.shape())};
  const std::size_t axes = window.axes();
  const auto list = [&](const std::string& name, const Shape& fallback, std::size_t size,
                        std::int64_t least) {
    Shape numbers = node.attribute(name, fallback);
    if (numbers.size() != size || std::ranges::min(numbers) < least) OnnxNode::refuse(name);
    return numbers;
  };
  window.kernel = list("kernel_shape", kernel, axes, 1);
  window.stride = list("strides", Shape(axes, 1), axes, 1);
  window.dilation = list("dilations", Shape(axes, 1), axes, 1);
  const Shape pads = list("pads", Shape(2 * axes, 0), 2 * axes, 0);
  window.before.assign(pads.begin(), pads.begin() + axes);
  window.after.assign(pads.begin() + axes, pads.end());

  const auto automatic = node.attribute<std::string>("auto_pad", "NOTSET");
  if (automatic == "VALID" && node.integer("ceil_mode", 0) != 0)
    OnnxNode::refuse("ceil_mode");  // implementations differ
  if (std::ranges::any_of(pads, [](std::int64_t pad) { return pad > 4096; })) OnnxNode::refuse("pads");
  for (std::size_t axis = 0; automatic.starts_with("SAME") && axis < axes; ++axis) {
    const std::int64_t outputs = divideUp(window.image[axis], window.stride[axis]);
    const std::int64_t total = std::max<std::int64_t>(
        0, (outputs - 1) * window.stride[axis] + window.reach(axis) - window.image[axis]);
    window.before[axis] = automatic == "SAME_UPPER" ? total / 2 : total - total / 2;
    window.after[axis] = total - window.before[axis];
  }
  return window;
}

Value convolution(const OnnxNode& node, bool transposed) {
  Window window = windowOf(node, spatialPart(node.shape(1)));
  if (transposed && node.attributes.contains("output_shape")) OnnxNode::refuse("output_shape");
  if (transposed && node.attribute<std::string>("auto_pad", "").starts_with("SAME"))
    OnnxNode::refuse("auto_pad");
  // ATen pads both ends alike. Uneven pads are added before a convolution and cut off after a transposed one.
  const Shape none(window.axes(), 0);
  const bool even = window.before == window.after;
  Shape uneven = even ? Shape{} : window.pads();
  const Value input = transposed ? node.input(0) : padWith(node.builder, node.input(0), uneven, 0);
  const Value output =
      node.call("convolution", {input, node.input(1), node.optionalInput(2), window.stride,
                                even ? window.before : none, window.dilation, transposed,
                                node.attribute("output_padding", none), node.integer("group", 1)});
  std::ranges::transform(uneven, uneven.begin(), std::negate{});
  return transposed ? padWith(node.builder, output, uneven, 0) : output;
}

bool atenCanPad(const Window& window) {
  return window.before == window.after &&
         std::ranges::equal(window.before, window.kernel,
                            [](auto pad, auto size) { return 2 * pad <= size; });
}

/// The pads at the ends that make room for the last window of ceil_mode, which must start before the pads.
Shape overhang(const OnnxNode& node, const Window& window) {
  Shape pads(2 * window.axes(), 0);
  for (std::size_t axis = 0; node.integer("ceil_mode", 0) != 0 && axis < window.axes(); ++axis) {
    const std::int64_t start = window.before[axis] + window.image[axis];
    const std::int64_t slack = start + window.after[axis] - window.reach(axis);
    const std::int64_t last = divideUp(slack, window.stride[axis]) * window.stride[axis];
    if (last < start) pads[window.axes() + axis] = last - slack;
  }
  return pads;
}

Value maxPool(const OnnxNode& node) {
  const Window window = windowOf(node, {});
  const std::string op = "max_pool" + std::to_string(window.axes()) + "d";
  if (atenCanPad(window)) {
    return node.call(op, {node.input(0), window.kernel, window.stride, window.before, window.dilation,
                          node.integer("ceil_mode", 0) != 0});
  }
  Shape pads = overhang(node, window);
  std::ranges::transform(pads, window.pads(), pads.begin(), std::plus{});
  const Value padded = padWith(node.builder, node.input(0), pads, -std::numeric_limits<double>::infinity());
  return node.call(op, {padded, window.kernel, window.stride, Shape(window.axes(), 0), window.dilation});
}

Value averagePool(const OnnxNode& node) {
  const Window window = windowOf(node, {});
  if (std::ranges::max(window.dilation) > 1) OnnxNode::refuse("dilations");
  const std::string op = "avg_pool" + std::to_string(window.axes()) + "d";
  const bool countsPads = node.integer("count_include_pad", 0) != 0;
  if (atenCanPad(window)) {
    return node.call(op, {node.input(0), window.kernel, window.stride, window.before,
                          node.integer("ceil_mode", 0) != 0, countsPads});
  }
  const auto pool = [&](Value value, double filling) {
    const Value padded = padWith(node.builder, padWith(node.builder, value, window.pads(), filling),
                                 overhang(node, window), 0);
    return node.call(op, {padded, window.kernel, window.stride});
  };
  const Value counted = node.builder.constant(at::ones(batchShape(1, batchShape(1, window.image))));
  return node.call("div.Tensor", {pool(node.input(0), 0), pool(counted, countsPads ? 1 : 0)});
}

OnnxTranslation globalPool(const std::string& op) {
  return single([op](const OnnxNode& node) {
    Shape axes(spatialPart(node.shape()).size());
    std::ranges::iota(axes, 2);
    return node.call(op, {node.input(0), axes, true});
  });
}

Value gemm(const OnnxNode& node) {
  const auto times = [&](Value value, double factor) {
    return factor == 1 ? value : node.call("mul.Tensor", {value, node.builder.scalar(factor)});
  };
  Shape axes(node.rank());
  std::ranges::iota(axes, 0);
  const bool swaps = node.integer("transA", 0) != 0 && axes.size() > 1;
  if (swaps) std::swap(axes.back(), axes[axes.size() - 2]);
  const Value left = swaps ? node.call("permute", {node.input(0), axes}) : node.input(0);
  const std::string op = node.integer("transB", 0) != 0 ? "linear" : "matmul";
  const Value product = times(node.call(op, {left, node.input(1)}), node.attribute("alpha", 1.0));
  const double beta = node.attribute("beta", 1.0);
  if (!node.optionalInput(2) || beta == 0) return product;  // not even a NaN in it counts then
  return node.call("add.Tensor", {product, times(node.input(2), beta)});
}

double epsilonOf(const OnnxNode& node) { return node.attribute("epsilon", 1e-5); }

Value batchNorm(const OnnxNode& node) {
  if (node.integer("training_mode", 0) != 0) OnnxNode::refuse("training_mode");
  if (node.integer("spatial", 1) == 0) OnnxNode::refuse("spatial");
  return node.call("batch_norm", {node.input(0), node.input(1), node.input(2), node.input(3), node.input(4),
                                  false, 0.0, epsilonOf(node), false});
}

Value instanceNorm(const OnnxNode& node) {
  const std::int64_t channels = elementCount(node.shape(1));
  // ONNX demands a scale and a shift, so exporters make up ones and zeros for a norm that has neither.
  const bool plain = node.known(1).eq(1).all().item<bool>() && !node.known(2).any().item<bool>();
  const auto own = [&](std::size_t position) { return plain ? std::nullopt : node.optionalInput(position); };
  return node.call("group_norm", {node.input(0), channels, own(1), own(2), epsilonOf(node)});
}

Value groupNorm(const OnnxNode& node) {
  const std::int64_t groups = node.integer("num_groups", 0);
  if (groups < 1) OnnxNode::refuse("num_groups");
  const auto perChannel = [&](Value value) {  // before opset 21 there is one number a group
    return node.opset >= 21 ? value
                            : node.call("repeat_interleave.self_int", {value, node.shape().at(1) / groups});
  };
  return node.call("group_norm", {node.input(0), groups, perChannel(node.input(1)), perChannel(node.input(2)),
                                  epsilonOf(node)});
}

Value layerNorm(const OnnxNode& node) {
  const Shape shape = node.shape();
  const Shape normalised(shape.begin() + OnnxNode::axisIn(node.integer("axis", -1), node.rank()),
                         shape.end());
  return node.call("layer_norm",
                   {node.input(0), normalised, node.input(1), node.optionalInput(2), epsilonOf(node)});
}

Value localResponseNorm(const OnnxNode& node) {
  const std::int64_t size = node.integer("size", 1);
  const Value input = node.input(0);
  Shape pads(2 * node.rank(), 0);
  pads.at(1) = (size - 1) / 2;
  pads.at(node.rank() + 1) = size / 2;
  const Value squares = padWith(node.builder, node.call("mul.Tensor", {input, input}), pads, 0);
  const Value mean = node.call("mean.dim", {node.call("unfold", {squares, 1, size, 1}), Shape{node.rank()}});
  const Value scaled = node.call("mul.Tensor", {mean, node.builder.scalar(node.attribute("alpha", 1e-4))});
  const Value base = node.call("add.Tensor", {scaled, node.builder.scalar(node.attribute("bias", 1.0))});
  return node.call("div.Tensor",
                   {input, node.call("pow.Tensor_Scalar", {base, node.attribute("beta", 0.75)})});
}

}  // namespace

OnnxOperators onnxLayerOperators() {
  return {
      {"AveragePool", single(averagePool)},
      {"BatchNormalization", single(batchNorm)},
      {"Conv", single([](const OnnxNode& node) { return convolution(node, false); })},
      {"ConvTranspose", single([](const OnnxNode& node) { return convolution(node, true); })},
      {"Gemm", single(gemm)},
      {"GlobalAveragePool", globalPool("mean.dim")},
      {"GlobalMaxPool", globalPool("amax")},
      {"GroupNormalization", single(groupNorm)},
      {"InstanceNormalization", single(instanceNorm)},
      {"LRN", single(localResponseNorm)},
      {"LayerNormalization", single(layerNorm)},
      {"MaxPool", single(maxPool)},
  };
}

}  // namespace seula
