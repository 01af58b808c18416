#include "core/graph/autoencoder.h"

#include <ATen/TensorOperators.h>

#include "core/graph/builder.h"

namespace seula {
namespace {

std::string encoderName(std::int64_t level) { return "encoder" + std::to_string(level); }

}  // namespace

Graph buildEncoders(const Shape& sampleShape, const FeatureScaling& scaling, const Shape& widths,
                    std::int64_t classes, const ParameterSource& source) {
  GraphBuilder builder(batchShape(1, sampleShape));
  Value last = builder.reshape(builder.input(), {1, elementCount(sampleShape)});
  last = builder.call("sub.Tensor", {last, builder.constant(scaling.least)});
  last = builder.call("mul.Tensor", {last, builder.constant(scaling.factor)});
  for (std::int64_t level = 1; level <= std::ssize(widths); ++level)
    last = builder.call("sigmoid", {addLinear(builder, last, encoderName(level), widths[level - 1], source)});
  if (classes > 0) last = addLinear(builder, last, "classifier", classes, source);
  return std::move(builder).finishAsItIs(last);
}

Graph buildAutoencoder(std::int64_t level, std::int64_t inputs, std::int64_t hidden,
                       const ParameterSource& source) {
  GraphBuilder builder({1, inputs});
  const Value code =
      builder.call("sigmoid", {addLinear(builder, builder.input(), encoderName(level), hidden, source)});
  const Value copy =
      builder.call("sigmoid", {addLinear(builder, code, "decoder" + std::to_string(level), inputs, source)});
  const Value both = builder.call("cat", {std::vector{copy, code}, 1});
  return std::move(builder).finishAsItIs(both);
}

Graph buildSoftmaxLayer(std::int64_t inputs, std::int64_t classes, const ParameterSource& source) {
  GraphBuilder builder({1, inputs});
  const Value logits = addLinear(builder, builder.input(), "classifier", classes, source);
  return std::move(builder).finishAsItIs(logits);
}

Objective sparseReconstruction(double sparsity, double sparsityWeight, double weightDecay) {
  const auto loss = [=](const at::Tensor& outputs, const at::Tensor& inputs) {
    const at::Tensor error = outputs.slice(1, 0, inputs.size(1)) - inputs;
    const at::Tensor means = outputs.slice(1, inputs.size(1)).mean(0).clamp(1e-6, 1 - 1e-6);
    const at::Tensor divergence =
        sparsity * (sparsity / means).log() + (1 - sparsity) * ((1 - sparsity) / (1 - means)).log();
    return (error * error).sum() / 2 +
           divergence.sum() * (sparsityWeight * static_cast<double>(inputs.size(0)));
  };
  return {.loss = loss, .parts = 1, .weightDecay = weightDecay};
}

}  // namespace seula
