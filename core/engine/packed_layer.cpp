#include "core/engine/packed_layer.h"

#ifdef SEULA_ONEDNN

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/empty.h>

#include <dnnl.hpp>

#include "core/engine/layer_tail.h"

namespace seula {
namespace {

using Format = dnnl::memory::format_tag;

// A convolution of one sample already runs at full speed. A linear layer needs several rows to do so, and
// takes them as the columns of one image.
constexpr std::int64_t rowsPerLinearCall = 16;

const dnnl::engine& processor() {
  static const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
  return engine;
}

dnnl::memory::desc floats(const dnnl::memory::dims& sizes, Format format) {
  return {sizes, dnnl::memory::data_type::f32, format};
}

dnnl::convolution_forward::primitive_desc describe(const Graph& graph, const Layer& layer,
                                                   const Shape& weightSizes) {
  const auto image = [&](ValueId value) {
    const Shape& shape = graph.values[value].shape;
    return floats(
        layer.isLinear ? Shape{1, shape[1], 1, rowsPerLinearCall} : Shape{1, shape[1], shape[2], shape[3]},
        Format::nhwc);
  };
  dnnl::primitive_attr attributes;
  attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);  // so that threads can share the primitive
  attributes.set_fpmath_mode(dnnl::fpmath_mode::strict);
  const Shape padding{layer.padding[0], layer.padding[1]};
  return {processor(),
          dnnl::prop_kind::forward_inference,
          dnnl::algorithm::convolution_direct,
          image(layer.input),
          floats(weightSizes, Format::any),
          floats({layer.folded.size(0)}, Format::a),
          image(layer.output),
          {layer.stride[0], layer.stride[1]},
          {layer.dilation[0] - 1, layer.dilation[1] - 1},  // oneDNN counts the gaps
          padding,
          padding,
          attributes};
}

class OneDnnLayer final : public PackedLayer {
 public:
  OneDnnLayer(const Graph& graph, const Layer& layer)
      : outputShape_(graph.values[layer.output].shape),
        weightShape_(layer.groups == 1 ? layer.folded.sizes().vec()
                                       : layer.folded.unflatten(0, {layer.groups, -1}).sizes().vec()),
        samplesPerCall_(layer.isLinear ? rowsPerLinearCall : 1),
        layout_(layer.isLinear ? at::MemoryFormat::Contiguous : at::MemoryFormat::ChannelsLast),
        description_(describe(graph, layer, weightShape_)),
        primitive_(description_) {
    pack(layer.coefficients(graph, graph.constants));
  }

  std::unique_ptr<PackedLayer> with(const Layer::Coefficients& numbers) const override {
    auto other = std::make_unique<OneDnnLayer>(*this);
    other->pack(numbers);
    return other;
  }

  Output run(const at::Tensor& input, const at::Tensor& residual, bool relu) const override {
    const std::int64_t samples = input.size(0);
    const at::Tensor source = inWholeCalls(input);
    Shape shape = outputShape_;
    shape[0] = source.size(0);
    const at::Tensor output = at::empty(shape, source.options(), layout_);
    const at::Tensor addend = residual.defined() ? inWholeCalls(residual) : at::Tensor();
    const at::Tensor scratch =
        at::empty({static_cast<std::int64_t>(description_.scratchpad_desc().get_size())}, at::kByte);

    const dnnl::memory from = wrap(description_.src_desc(), source);
    const dnnl::memory to = wrap(description_.dst_desc(), output);
    const std::unordered_map<int, dnnl::memory> arguments{
        {DNNL_ARG_SRC, from},
        {DNNL_ARG_DST, to},
        {DNNL_ARG_WEIGHTS, weights_},
        {DNNL_ARG_BIAS, wrap(description_.bias_desc(), bias_)},
        {DNNL_ARG_SCRATCHPAD, wrap(description_.scratchpad_desc(), scratch)}};
    const dnnl::stream stream(processor());
    const std::int64_t inputSize = source.numel() / shape[0];
    const std::int64_t outputSize = output.numel() / shape[0];
    float peak = 0;
    for (std::int64_t first = 0; first < samples; first += samplesPerCall_) {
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
    const at::Tensor stored = numbers.weight.contiguous();
    bias_ = numbers.bias.contiguous();
    tail_ = {numbers.scale, numbers.shift};
    packed_ = at::empty({static_cast<std::int64_t>(description_.weights_desc().get_size())}, at::kByte);
    weights_ = wrap(description_.weights_desc(), packed_);
    dnnl::memory plain =
        wrap(floats(weightShape_, weightShape_.size() == 4 ? Format::oihw : Format::goihw), stored);
    dnnl::reorder(plain, weights_).execute(dnnl::stream(processor()), plain, weights_);
  }

  static dnnl::memory wrap(const dnnl::memory::desc& description, const at::Tensor& tensor) {
    return {description, processor(), tensor.data_ptr()};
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
  at::Tensor packed_;
  dnnl::memory weights_;  // in packed_
  LayerTail tail_;
};

}  // namespace

std::unique_ptr<PackedLayer> packLayer(const Graph& graph, const Layer& layer) {
  return layer.folded.is_cpu() ? std::make_unique<OneDnnLayer>(graph, layer) : nullptr;
}

}  // namespace seula

#else

std::unique_ptr<seula::PackedLayer> seula::packLayer(const Graph&, const Layer&) { return nullptr; }

#endif
