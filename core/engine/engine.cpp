#include "core/engine/engine.h"

#include <ATen/Context.h>

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>

#include "core/engine/fast_engine.h"
#include "core/engine/index_tensor.h"
#include "core/engine/reference_engine.h"
#include "core/graph/error.h"
#include "core/graph/memory.h"

namespace seula {
namespace {

std::int64_t bytesPerSample(const Graph& graph) {
  std::int64_t elements = elementCount(graph.values[graph.input].shape);
  for (const Node& node : graph.nodes) {
    const ValueInfo& value = graph.values[node.output];
    if (value.dependsOnInput) elements += elementCount(value.shape);
  }
  return elements * std::int64_t{sizeof(float)} / graph.batch;
}

/// An upper bound on the fault-free activations that are kept for one sample.
std::int64_t powerOfTwoWithin(double wanted, double least, double most) {
  return static_cast<std::int64_t>(
      std::bit_floor(static_cast<std::uint64_t>(std::clamp(wanted, least, most))));
}

}  // namespace

void requireMemoryFor(const Graph& graph, std::int64_t samples, double keptBytes) {
  // As read, converted, packed or with gradients, and faulty or with momentum.
  const double parameters = 4.0 * sizeof(float) * static_cast<double>(graph.parameterCount());
  requireMemory(parameters + std::max(keptBytes, 2.0 * static_cast<double>(samples) *
                                                     static_cast<double>(bytesPerSample(graph))));
}

std::unique_ptr<Engine> makeEngine(const Graph& graph, SampleSource samples, const EngineOptions& options,
                                   BlockUse use) {
  const at::Device device = availableDevice(options.device);
  const int threads = affordableThreads(graph, options);
  requireMemoryFor(graph, threads * batchingFor(graph).blockSamples,
                   use == BlockUse::Once ? 0 : static_cast<double>(options.memoryBytes));
  if (options.kind == EngineKind::Reference || graph.isOpaque()) {
    return std::make_unique<ReferenceEngine>(graph.to(device), std::move(samples));
  }
  const std::int64_t inUse = threads * batchingFor(graph).blockSamples * bytesPerSample(graph);
  const GoldenCache::Limits limits{.recentBlocks = static_cast<std::size_t>(threads),
                                   .keptBytes = use == BlockUse::Once ? 0 : options.memoryBytes - inUse};
  return std::make_unique<FastEngine>(graph, device, std::move(samples), limits);
}

Batching batchingFor(const Graph& graph) {
  constexpr double blockBytes = 96 << 20;
  constexpr double denseMacsPerUnit = 2e11;
  return {.blockSamples = powerOfTwoWithin(blockBytes / static_cast<double>(bytesPerSample(graph)), 1, 256),
          .unitTrials = powerOfTwoWithin(denseMacsPerUnit / (graph.macsPerSample() + 1), 16, 16384)};
}

Batching batchingOfEvents(const Graph& graph, const EngineOptions& options) {
  Batching batching = batchingFor(graph);
  // A unit's trials start in all layers, and only those of one layer share batches.
  batching.unitTrials =
      options.device == "cpu"
          ? std::max(batching.unitTrials, std::min<std::int64_t>(8 * batching.unitTrials, 256))
          : 32 * batching.unitTrials;
  return batching;
}

int affordableThreads(const Graph& graph, const EngineOptions& options) {
  const std::int64_t blocks = options.memoryBytes / (batchingFor(graph).blockSamples * bytesPerSample(graph));
  // A few threads keep a GPU fed, and each holds a batch of up to a gigabyte there.
  const int most = options.device == "cpu" ? options.threads : std::min(options.threads, 4);
  return static_cast<int>(std::clamp<std::int64_t>(blocks, 1, most));
}

at::Device availableDevice(const std::string& name) {
  if (name == "cpu") return at::kCPU;
  if (name != "cuda" || !at::hasCUDA()) throw Error(ErrorCode::DeviceUnavailable, {name});
  // TF32 would round every operand to 10 fraction bits.
  at::globalContext().setAllowTF32CuDNN(false);
  at::globalContext().setAllowTF32CuBLAS(false);
  return at::kCUDA;
}

std::span<const float> logitsAt(const at::Tensor& logits, std::int64_t row) {
  return {logits.const_data_ptr<float>() + row * logits.size(1), static_cast<std::size_t>(logits.size(1))};
}

std::vector<Outcome> outcomesOf(const Replayed& replayed, std::span<const Trial> trials) {
  std::vector<Outcome> outcomes(trials.size());
  for (std::size_t row = 0; row < trials.size(); ++row)
    outcomes[row] =
        classify(logitsAt(replayed.faultFree, trials[row].sample), logitsAt(replayed.faulty, row));
  return outcomes;
}

Values withFaults(const Graph& graph, const FaultSet& faults) {
  std::map<ValueId, at::Tensor> onHost;
  const auto sameParameter = [](const Fault& one, const Fault& other) {
    return one.parameter == other.parameter;
  };
  for (const auto part : faults | std::views::chunk_by(sameParameter)) {
    const ValueId value = graph.parameters[part.front().parameter].value;
    at::Tensor& copy = onHost[value];
    if (!copy.defined()) copy = graph.constants[value].to(at::kCPU, at::kFloat, false, true);
    auto* const numbers = copy.data_ptr<float>();
    for (const Fault& fault : part) numbers[fault.element] = fault.value;
  }
  Values constants = graph.constants;
  for (const auto& [value, copy] : onHost) constants[value] = copy.to(graph.device());
  return constants;
}

at::Tensor withTransients(const at::Tensor& values, ValueId value, std::span<const Trial> trials,
                          std::span<const std::int64_t> rows, std::span<FaultSet> landed) {
  // Only the numbers that are hit leave the device, all at once.
  const at::Tensor source = values.is_non_overlapping_and_dense() ? values : values.contiguous();
  std::vector<std::int64_t> offsets;
  std::vector<std::pair<std::int64_t, Transient>> hits;  // with their rows
  for (const auto [position, row] : rows | std::views::enumerate) {
    for (const Transient& hit : std::ranges::equal_range(
             trials[row].transients, value, {}, [](const Transient& each) { return each.tensor->value(); })) {
      std::int64_t& offset = offsets.emplace_back(position * source.stride(0));
      for (std::int64_t axis = source.dim() - 1, rest = hit.upset.element; axis > 0;
           rest /= source.size(axis--))
        offset += rest % source.size(axis) * source.stride(axis);
      hits.emplace_back(row, hit);
    }
  }
  if (hits.empty()) return values;
  const at::Tensor copy = source.clone();
  const at::Tensor inMemory = copy.as_strided({copy.numel()}, {1});
  const at::Tensor places = tensorFrom(offsets, std::identity{}, copy.device());
  const at::Tensor numbers = inMemory.index_select(0, places).cpu();
  for (auto [number, hit] : std::views::zip(std::span(numbers.data_ptr<float>(), hits.size()), hits))
    number = landed[hit.first].emplace_back(hit.second.tensor->land(hit.second.upset, number)).value;
  inMemory.index_copy_(0, places, numbers.to(copy.device()));
  return copy;
}

at::Tensor checkedFaultFree(const at::Tensor& logits, Block block) {
  at::Tensor onHost = logits.cpu().contiguous();
  const at::Tensor broken = onHost.isfinite().all(1).logical_not().nonzero();
  if (broken.numel() > 0) {
    throw Error(ErrorCode::NonFiniteFaultFree,
                {std::to_string(block.first + broken[0].item<std::int64_t>())});
  }
  return onHost;
}

}  // namespace seula
