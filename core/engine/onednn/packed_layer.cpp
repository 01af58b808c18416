#include "core/engine/packed_layer.h"

#include <ATen/ops/constant_pad_nd.h>

#include <ranges>

#include "core/engine/onednn/layer_tail.h"
#include "core/engine/onednn/plumbing.h"

namespace seula {
namespace {

using namespace onednn;

// A convolution of one sample already runs at full speed. A linear layer needs several rows to do so, and
// takes them as the columns of one image.
std::int64_t samplesPerCall(const Layer& layer) { return layer.isLinear && !layer.overTokens ? 16 : 1; }

dnnl::convolution_forward::primitive_desc describe(const Layer& layer, const Shape& weightSizes) {
  const auto image = [&](std::int64_t channels, Layer::Pair size) {
    return floats({1, channels, size[0], size[1] * samplesPerCall(layer)}, Format::nhwc);
  };
  const Shape padding{layer.padding[0], layer.padding[1]};
  return {processor(),
          dnnl::prop_kind::forward_inference,
          dnnl::algorithm::convolution_direct,
          image(layer.folded.size(1) * layer.groups, layer.inputSize),
          floats(weightSizes, Format::any),
          floats({layer.folded.size(0)}, Format::a),
          image(layer.folded.size(0), layer.outputSize),
          {layer.stride[0], layer.stride[1]},
          {layer.dilation[0] - 1, layer.dilation[1] - 1},  // oneDNN counts the gaps
          padding,
          padding,
          sharedAndStrict()};
}

class OneDnnLayer final : public PackedLayer {
 public:
  OneDnnLayer(const Graph& graph, const Layer& layer)
      : outputShape_(graph.values[layer.output].shape),
        weightShape_(layer.groups == 1 ? layer.folded.sizes().vec()
                                       : layer.folded.unflatten(0, {layer.groups, -1}).sizes().vec()),
        samplesPerCall_(samplesPerCall(layer)),
        layout_(layer.isLinear ? at::MemoryFormat::Contiguous : at::MemoryFormat::ChannelsLast),
        description_(describe(layer, weightShape_)),
        primitive_(description_) {
    pack(layer.coefficients(graph, graph.constants));
  }

  std::unique_ptr<PackedLayer> with(const Layer::Coefficients& numbers) const override {
    auto other = std::make_unique<OneDnnLayer>(*this);
    other->pack(numbers);
    return other;
  }

  Output run(const at::Tensor& input, const at::Tensor& residual, bool relu,
             const std::vector<bool>& skipped) const override {
    const std::int64_t samples = input.size(0);
    Shape shape = outputShape_;
    shape[0] = divideUp(samples, samplesPerCall_) * samplesPerCall_;
    const at::Tensor output = at::empty(shape, input.options(), layout_);
    const auto skips = [&](std::int64_t first, std::int64_t count) {
      return !skipped.empty() &&
             !std::ranges::contains(skipped | std::views::drop(first) | std::views::take(count), false);
    };
    if (skips(0, samples)) return {output.narrow(0, 0, samples)};
    const at::Tensor source = inWholeCalls(input);
    const at::Tensor addend = residual.defined() ? inWholeCalls(residual) : at::Tensor();
    const at::Tensor scratch = roomFor(description_.scratchpad_desc());

    const dnnl::memory from = wrap(description_.src_desc(), source);
    const dnnl::memory to = wrap(description_.dst_desc(), output);
    const std::unordered_map<int, dnnl::memory> arguments{
        {DNNL_ARG_SRC, from},
        {DNNL_ARG_DST, to},
        {DNNL_ARG_WEIGHTS, wrap(description_.weights_desc(), weights_)},
        {DNNL_ARG_BIAS, wrap(description_.bias_desc(), bias_)},
        {DNNL_ARG_SCRATCHPAD, wrap(description_.scratchpad_desc(), scratch)}};
    const dnnl::stream stream(processor());
    const std::int64_t inputSize = source.numel() / shape[0];
    const std::int64_t outputSize = output.numel() / shape[0];
    float peak = 0;
    for (std::int64_t first = 0; first < samples; first += samplesPerCall_) {
      if (skips(first, samplesPerCall_)) continue;
      const std::span destination(output.data_ptr<float>() + first * outputSize,
                                  samplesPerCall_ * outputSize);
      const float* added = addend.defined() ? addend.const_data_ptr<float>() + first * outputSize : nullptr;
      from.set_data_handle(source.data_ptr<float>() + first * inputSize);
      to.set_data_handle(destination.data());
      primitive_.execute(stream, arguments);
      peak = tail_.apply(destination, added, relu, peak);
    }
    return {output.narrow(0, 0, samples), peak};
  }

 private:
  void pack(const Layer::Coefficients& numbers) {
    bias_ = numbers.bias.contiguous();
    tail_ = {numbers.scale, numbers.shift};
    weights_ = packed(numbers.weight.contiguous(),
                      floats(weightShape_, weightShape_.size() == 4 ? Format::oihw : Format::goihw),
                      description_.weights_desc());
  }

  at::Tensor inWholeCalls(const at::Tensor& tensor) const {
    const std::int64_t missing = divideUp(tensor.size(0), samplesPerCall_) * samplesPerCall_ - tensor.size(0);
    return (missing == 0 ? tensor : at::constant_pad_nd(tensor, {0, 0, 0, missing})).contiguous(layout_);
  }

  Shape outputShape_;
  Shape weightShape_;
  std::int64_t samplesPerCall_;
  at::MemoryFormat layout_;
  dnnl::convolution_forward::primitive_desc description_;
  dnnl::convolution_forward primitive_;
  at::Tensor bias_;
  at::Tensor weights_;  // as the primitive lays them out
  LayerTail tail_;
};

}  // namespace

std::unique_ptr<PackedLayer> packLayer(const Graph& graph, const Layer& layer) {
  return layer.folded.is_cpu() ? std::make_unique<OneDnnLayer>(graph, layer) : nullptr;
}

}  // namespace seula
