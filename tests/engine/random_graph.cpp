#include "tests/engine/random_graph.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/randn.h>

#include <random>

#include "core/graph/builder.h"

namespace seula::test {
namespace {

class RandomGraph {
 public:
  explicit RandomGraph(std::uint64_t seed)
      : random_(seed),
        generator_(at::detail::createCPUGenerator(seed)),
        builder_({1, pick({1, 3, 4}), pick({7, 8, 11}), pick({6, 9})}) {}

  Graph build(Breadth breadth) && {
    const bool isWide = breadth == Breadth::Wide;
    Value value = activation(convolution(builder_.input(), isWide ? pick({16, 32}) : pick({4, 8}), 1));
    for (std::int64_t blocks = pick({1, 2, 3, 4}); blocks > 0; --blocks)
      value = isWide ? wideBlock(value) : block(value);
    if (isWide && chance()) {
      value = transformer(value);
    } else if (chance()) {
      value = builder_.call("mean.dim", {value, Shape{2, 3}, chance()});
    }
    value = builder_.reshape(value, {1, builder_.example(value).numel()});
    if (chance()) value = activation(maybeNorm(linear(value, 12)));
    if (chance())
      value =
          builder_.call("layer_norm", {value, Shape{channels(value)}, vector(value, 1), vector(value, 0)});
    const Value logits = linear(value, 5);
    return std::move(builder_).finish(logits);
  }

 private:
  std::int64_t pick(const Shape& choices) { return choices[random_() % choices.size()]; }
  bool chance() { return random_() % 2 == 0; }
  std::int64_t channels(Value value) const { return builder_.shape(value)[1]; }

  Value parameter(const at::Tensor& values) {
    return builder_.parameter("p" + std::to_string(parameters_++), values);
  }
  Value weight(const Shape& shape, std::int64_t inputs) {
    return parameter(at::randn(shape, generator_).mul(1.4 / std::sqrt(inputs)));
  }
  Value vector(Value like, double centre) {
    return parameter(at::randn({channels(like)}, generator_).mul(0.25).add(centre));
  }

  Value maybeNorm(Value value) { return chance() ? norm(value) : value; }
  Value norm(Value value) {
    const Value variance = parameter(at::randn({channels(value)}, generator_).abs().add(0.3));
    return builder_.call("batch_norm", {value, vector(value, 1), vector(value, 0), vector(value, 0), variance,
                                        false, 0.0, 1e-5, false});
  }

  Value activation(Value value) {
    const std::int64_t kind = pick({0, 0, 0, 0, 1, 2, 3, 4, 5});
    if (kind == 1) return builder_.call("clamp", {value, 0.0, 6.0});
    if (kind == 2) return builder_.call("mul.Tensor", {value, builder_.call("sigmoid", {value})});
    if (kind == 3) return builder_.call("leaky_relu", {value, 0.1});
    if (kind == 4) return builder_.call("hardswish", {value});
    return kind == 5 ? value : builder_.call("relu", {value});
  }

  /// Keeps the image's size if the stride is 1.
  Value convolution(Value value, std::int64_t outputs, std::int64_t stride, std::int64_t groups = 1) {
    const Shape kernel{pick({1, 3, 3}), pick({1, 3, 3})};
    const std::int64_t dilation = pick({1, 1, 2});
    const Shape shape{outputs, channels(value) / groups, kernel[0], kernel[1]};
    const Value weights = weight(shape, elementCount(shape) / outputs);
    const std::optional<Value> bias = chance() ? std::optional(weight({outputs}, 20)) : std::nullopt;
    return maybeNorm(builder_.call("convolution", {value, weights, bias, Shape{stride, stride},
                                                   Shape{kernel[0] / 2 * dilation, kernel[1] / 2 * dilation},
                                                   Shape{dilation, dilation}, false, Shape{0, 0}, groups}));
  }

  Value plainConvolution(Value value, Value weights, bool transposed) {
    return builder_.call("convolution", {value, weights, std::optional<Value>(), Shape{1, 1}, Shape{1, 1},
                                         Shape{1, 1}, transposed, Shape{0, 0}, 1});
  }

  Value linear(Value value, std::int64_t outputs) {
    const std::int64_t inputs = builder_.shape(value).back();
    if (chance())
      return builder_.call("linear", {value, weight({outputs, inputs}, inputs), weight({outputs}, 20)});
    const Value weights = chance()
                              ? weight({inputs, outputs}, inputs)
                              : builder_.call("permute", {weight({outputs, inputs}, inputs), Shape{1, 0}});
    return builder_.call("add.Tensor", {builder_.call("matmul", {value, weights}), weight({outputs}, 20)});
  }

  Value residual(Value value) {
    const bool shrinks = chance();
    const std::int64_t outputs = channels(value) + (shrinks ? 4 : 0);
    const Value branch = convolution(activation(convolution(value, outputs, shrinks ? 2 : 1)), outputs, 1);
    if (shrinks && chance()) {
      value = convolution(value, outputs, 2);
    } else if (shrinks) {
      for (const int axis : {2, 3}) value = builder_.call("slice.Tensor", {value, axis, 0, 1000, 2});
      value = builder_.call("constant_pad_nd", {value, Shape{0, 0, 0, 0, 1, 3}, 0.0});
    }
    return activation(builder_.call("add.Tensor", {branch, value}));
  }

  Value block(Value value) {
    const std::int64_t width = channels(value);
    switch (random_() % 11) {
      case 0:
        return activation(convolution(value, width, pick({1, 2}), width));  // depthwise
      case 1:
        return activation(convolution(value, 8, 1, 2));
      case 2:
        return builder_.call(chance() ? "max_pool2d" : "avg_pool2d",
                             {value, Shape{3, 3}, Shape{2, 2}, Shape{1, 1}});
      case 3:
        return activation(norm(builder_.call("cat", {std::vector{convolution(value, 4, 1), value}, 1})));
      case 4: {
        const Value gate =
            convolution(builder_.call("mean.dim", {value, Shape{2, 3}, true}), chance() ? width : 1, 1);
        return builder_.call("mul.Tensor", {value, builder_.call("sigmoid", {gate})});
      }
      case 5: {
        const Value shared = weight({width, width, 3, 3}, 9 * width);
        return plainConvolution(activation(plainConvolution(value, shared, false)), shared, false);
      }
      case 6:
        return activation(plainConvolution(value, weight({width, 4, 3, 3}, 9 * width), true));
      case 7:
        return builder_.call("flip", {activation(norm(value)), Shape{1}});
      default:
        return residual(value);
    }
  }

  Value wideBlock(Value value) {
    const Shape shape = builder_.shape(value);
    const auto plain = [&](Value input) {
      return activation(
          maybeNorm(plainConvolution(input, weight({shape[1], shape[1], 3, 3}, 9 * shape[1]), false)));
    };
    switch (random_() % 5) {
      case 0:
        return activation(convolution(value, pick({16, 48}), pick({1, 2})));
      case 1: {
        const Value halves = builder_.reshape(plain(value), {1, 2, shape[1] / 2, shape[2], shape[3]});
        return builder_.reshape(builder_.call("permute", {halves, Shape{0, 2, 1, 3, 4}}),
                                shape);  // a shuffle
      }
      case 2:
        return activation(convolution(value, shape[1], 1, shape[1]));
      default:
        return activation(builder_.call("add.Tensor", {plain(plain(value)), value}));
    }
  }

  /// Takes the positions as tokens, and gives one of them.
  Value transformer(Value image) {
    const std::int64_t width = channels(image);
    Value tokens = builder_.call(
        "permute",
        {builder_.reshape(image, {1, width, builder_.example(image).numel() / width}), Shape{0, 2, 1}});
    const auto normalised = [&] {
      return builder_.call("layer_norm", {tokens, Shape{width}, vector(image, 1), vector(image, 0)});
    };
    for (std::int64_t blocks = pick({1, 2}); blocks > 0; --blocks) {
      const Value mixed = linear(normalised(), width);
      const Value scores =
          builder_.call("matmul", {mixed, builder_.call("permute", {mixed, Shape{0, 2, 1}})});
      const Value attended = builder_.call(
          "matmul", {builder_.call("softmax.int", {builder_.call("div.Scalar", {scores, 64.0}), 2}), mixed});
      tokens = builder_.call("add.Tensor", {linear(attended, width), tokens});
      tokens = builder_.call("add.Tensor", {tokens, linear(activation(linear(normalised(), 24)), width)});
    }
    return builder_.call("select.int", {normalised(), 1, pick({0, -1})});
  }

  std::mt19937_64 random_;
  at::Generator generator_;
  GraphBuilder builder_;
  int parameters_ = 0;
};

}  // namespace

Graph randomGraph(std::uint64_t seed, Breadth breadth) { return RandomGraph(seed).build(breadth); }

}  // namespace seula::test
