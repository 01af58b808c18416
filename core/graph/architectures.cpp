#include "core/graph/architectures.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/zeros.h>

#include <cmath>

#include "core/graph/builder.h"
#include "core/graph/error.h"

namespace seula {
namespace {

class Sequence {
 public:
  Sequence(const Shape& sampleShape, const ParameterSource& source)
      : builder_(batchShape(1, sampleShape)), source_(source), last_(builder_.input()) {}

  void convolveAndPool(std::int64_t channels) {
    const std::string name = "conv" + std::to_string(++convolutions_);
    const Value weight = parameter(name + ".weight", {channels, builder_.shape(last_)[1], 3, 3});
    const Value bias = parameter(name + ".bias", {channels});
    const Shape one{1, 1};
    last_ = builder_.call("convolution", {last_, weight, bias, one, one, one, false, Shape{0, 0}, 1});
    last_ = builder_.call("max_pool2d", {builder_.call("relu", {last_}), Shape{2, 2}, Shape{2, 2}});
  }

  Graph finishWithLinearLayers(const Shape& widths, const std::string& activation = "relu") && {
    last_ = builder_.reshape(last_, {1, builder_.example(last_).numel()});
    for (std::size_t layer = 0; layer < widths.size(); ++layer) {
      if (layer > 0) last_ = builder_.call(activation, {last_});
      last_ = addLinear(builder_, last_, "fc" + std::to_string(layer + 1), widths[layer], source_);
    }
    return widths.back() == 1 ? std::move(builder_).finishAsItIs(last_) : std::move(builder_).finish(last_);
  }

 private:
  Value parameter(const std::string& name, const Shape& shape) {
    return builder_.parameter(name, source_(name, shape));
  }

  GraphBuilder builder_;
  const ParameterSource& source_;
  Value last_;
  int convolutions_ = 0;
};

}  // namespace

Value addLinear(GraphBuilder& builder, Value input, const std::string& name, std::int64_t outputs,
                const ParameterSource& source) {
  const Value weight =
      builder.parameter(name + ".weight", source(name + ".weight", {outputs, builder.shape(input)[1]}));
  const Value bias = builder.parameter(name + ".bias", source(name + ".bias", {outputs}));
  return builder.call("linear", {input, weight, bias});
}

Graph buildArchitecture(const std::string& name, const Shape& sampleShape, std::int64_t classes,
                        const ParameterSource& source) {
  Sequence sequence(sampleShape, source);
  if (name == "mlp") return std::move(sequence).finishWithLinearLayers({256, 128, 64, 32, classes});
  if (name != "cnn") throw Error(ErrorCode::UnknownArchitecture, {name});
  if (sampleShape.size() != 3 || std::min(sampleShape[1], sampleShape[2]) < 8) {
    throw Error(ErrorCode::UnfitInput, {name, shapeText(sampleShape)});
  }
  for (const std::int64_t channels : {16, 32, 64}) sequence.convolveAndPool(channels);
  return std::move(sequence).finishWithLinearLayers({64, classes});
}

Graph buildPerceptron(std::int64_t inputs, const Shape& widths, const std::string& activation,
                      const ParameterSource& source) {
  return Sequence({inputs}, source).finishWithLinearLayers(widths, activation);
}

ParameterSource randomParameters(std::uint64_t seed, Initialisation rule) {
  return [generator = at::detail::createCPUGenerator(seed), rule](const std::string&, const Shape& shape) {
    at::Tensor tensor = at::zeros(shape);
    if (shape.size() == 1) return tensor;
    const std::int64_t fan =
        elementCount(std::span(shape).subspan(1)) + (rule == Initialisation::Glorot ? shape[0] : 0);
    const double bound = std::sqrt(6.0 / static_cast<double>(fan));
    return tensor.uniform_(-bound, bound, generator);
  };
}

}  // namespace seula
