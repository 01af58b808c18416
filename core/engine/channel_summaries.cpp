#include "core/engine/channel_summaries.h"

#include <ATen/ops/empty.h>

#include <algorithm>
#include <bit>

#include "core/engine/magnitude.h"

namespace seula {
namespace {

/// `values` has the channels last. It is summed in runs of several positions, so that the loop is a long one
/// however few the channels; ATen's reductions would cost a small network a fifth of its time.
[[gnu::target_clones("avx512f", "avx2", "default")]] void summariseInRuns(std::span<const float> values,
                                                                          std::span<float> means,
                                                                          std::span<float> peaks,
                                                                          std::size_t run, float* sums,
                                                                          std::int32_t* bits) {
  const std::size_t channels = means.size();
  for (std::size_t first = 0; first < values.size(); first += run) {
    const float* const from = &values[first];
    const std::size_t count = std::min(run, values.size() - first);
#pragma omp simd
    for (std::size_t index = 0; index < count; ++index) {
      const float value = from[index];
      const std::int32_t peak = bits[index];  // read first, or the loop is not vectorised
      sums[index] += value;
      bits[index] = std::max(peak, magnitudeBits(value));
    }
  }
  for (std::size_t first = channels; first < run; first += channels) {
#pragma omp simd
    for (std::size_t channel = 0; channel < channels; ++channel) {
      sums[channel] += sums[first + channel];
      bits[channel] = std::max(bits[channel], bits[first + channel]);
    }
  }
  const float share = static_cast<float>(channels) / static_cast<float>(values.size());
#pragma omp simd
  for (std::size_t channel = 0; channel < channels; ++channel) {
    means[channel] = sums[channel] * share;
    peaks[channel] = std::bit_cast<float>(bits[channel]);
  }
}

// Apart, since clang would not emit a vector's members for a cloned function.
void summarise(std::span<const float> values, std::span<float> means, std::span<float> peaks) {
  constexpr std::size_t leastRun = 128;
  const std::size_t run =
      std::min(values.size(), (leastRun + means.size() - 1) / means.size() * means.size());
  thread_local std::vector<float> sums;
  thread_local std::vector<std::int32_t> bits;
  sums.assign(run, 0);
  bits.assign(run, 0);
  summariseInRuns(values, means, peaks, run, sums.data(), bits.data());
}

}  // namespace

std::vector<LayerOutput> summarisableLayers(const Graph& graph) {
  const std::vector<std::vector<std::size_t>> readers = graph.readers();
  std::vector<LayerOutput> layers = layerOutputs(graph);
  if (!layers.empty()) layers.pop_back();
  const auto onlyReader = [&](const LayerOutput& layer) {
    return readers[layer.value].size() == 1 ? &graph.nodes[readers[layer.value].front()] : nullptr;
  };
  for (LayerOutput& layer : layers) {
    const Node* pool = onlyReader(layer);
    if (!pool || (pool->op != "max_pool2d" && pool->op != "avg_pool2d") || pool->runsBySample() ||
        layer.channelAxis != 1)
      continue;
    layer = {layer.name + ".pooled", pool->output, graph.values[pool->output].shape};
  }
  std::erase_if(
      layers, [&](const LayerOutput& layer) { return onlyReader(layer) && onlyReader(layer)->op == "add"; });
  return layers;
}

ChannelSummaries::ChannelSummaries(std::span<const LayerOutput> layers, std::int64_t trials)
    : layers_(layers) {
  for (const LayerOutput& layer : layers) firstChannels_.push_back(firstChannels_.back() + layer.channels());
  numbers_ = at::empty({trials, 2, firstChannels_.back()});
}

const LayerOutput* ChannelSummaries::layerOf(ValueId value) const {
  const auto found = std::ranges::find(layers_, value, &LayerOutput::value);
  return found == layers_.end() ? nullptr : &*found;
}

void ChannelSummaries::record(ValueId value, const at::Tensor& values, const at::Tensor& rows,
                              const at::Tensor& channels) {
  const LayerOutput* layer = layerOf(value);
  if (!layer || values.size(0) == 0) return;
  // The fast engine's tensors are as needed, and for a single sample ATen's calls would cost more than the
  // sums.
  const bool isReady =
      values.is_cpu() && values.scalar_type() == at::kFloat && layer->channelAxis == 1 &&
      (values.dim() == 2 ? values.is_contiguous() : values.is_contiguous(at::MemoryFormat::ChannelsLast));
  const at::Tensor source =
      isReady ? values : values.movedim(layer->channelAxis, -1).to(at::kCPU, at::kFloat).contiguous();
  const at::Tensor ownRows = rows.defined() ? rows.cpu().contiguous() : rows;
  const at::Tensor ownChannels = channels.defined() ? channels.cpu().contiguous() : channels;
  const auto count = static_cast<std::size_t>(values.size(layer->channelAxis));
  const auto size = static_cast<std::size_t>(source.numel() / source.size(0));
  const std::int64_t width = firstChannels_.back();
  float* const first = numbers_.data_ptr<float>() + firstChannels_[layer - layers_.data()];
  std::vector<float> few(channels.defined() ? 2 * count : 0);
  for (std::int64_t trial = 0; trial < source.size(0); ++trial) {
    const std::span own(source.const_data_ptr<float>() + trial * size, size);
    float* const means =
        first + 2 * width * (rows.defined() ? ownRows.const_data_ptr<std::int64_t>()[trial] : trial);
    if (!channels.defined()) {
      summarise(own, {means, count}, {means + width, count});
      continue;
    }
    summarise(own, std::span(few).first(count), std::span(few).last(count));
    for (std::size_t position = 0; position < count; ++position) {
      const std::int64_t channel = ownChannels.const_data_ptr<std::int64_t>()[trial * count + position];
      means[channel] = few[position];
      means[width + channel] = few[count + position];
    }
  }
}

void ChannelSummaries::startFrom(c10::function_ref<at::Tensor(ValueId)> faultFree,
                                 const at::Tensor& samples) {
  if (layers_.empty()) return;
  ChannelSummaries bySample(layers_, faultFree(layers_.front().value).size(0));
  for (const LayerOutput& layer : layers_) bySample.record(layer.value, faultFree(layer.value));
  numbers_ = bySample.numbers_.index_select(0, samples);
}

at::Tensor ChannelSummaries::peaks() const {
  const at::Tensor peaks = at::empty({numbers_.size(0), std::ssize(layers_)});
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    peaks.select(1, layer).copy_(
        numbers_.select(1, 1).slice(1, firstChannels_[layer], firstChannels_[layer + 1]).amax(1));
  }
  return peaks;
}

}  // namespace seula
