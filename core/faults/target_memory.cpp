#include "core/faults/target_memory.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "core/faults/guard.h"
#include "core/faults/memory_layout.h"
#include "core/faults/range_restriction.h"
#include "core/graph/error.h"
#include "core/graph/layer_outputs.h"

namespace seula {
namespace {

std::map<ValueId, Magnitude> magnitudesOf(const Graph& graph, const std::vector<LayerOutput>& wanted,
                                          const NumberFormat& format, const at::Tensor& batch) {
  std::map<ValueId, Magnitude> magnitudes;
  const auto note = [&](ValueId value, const at::Tensor& tensor) {
    if (!std::ranges::contains(wanted, value, &LayerOutput::value)) return;
    Magnitude& magnitude = magnitudes[value];
    const auto largest = tensor.abs().max().item<float>();
    magnitude.largest = std::max(magnitude.largest, largest);
    if (!format.hasScale() && format.encode(largest).saturated) {
      const at::Tensor numbers = tensor.contiguous();
      magnitude.saturated +=
          std::ranges::count_if(std::span(numbers.const_data_ptr<float>(), numbers.numel()),
                                [&](float number) { return format.encode(number).saturated; });
    }
    const float part = rootMeanSquare(tensor) / std::sqrt(static_cast<float>(batch.size(0)));
    magnitude.rootMeanSquare = std::hypot(magnitude.rootMeanSquare, part);
  };
  for (const at::Tensor& sample : batch.split(1)) {
    note(graph.input, sample);
    run(graph, graph.constants, sample, {}, note);
  }
  return magnitudes;
}

void landAll(std::span<const StoredTensor> targets, std::span<const Upset> upsets, FaultSet& faults) {
  for (const Upset& upset : upsets) {
    if (targets[upset.target].isTransient()) continue;
    if (const Fault fault = targets[upset.target].land(upset); fault.after != fault.before)
      faults.push_back(fault);
  }
}

}  // namespace

bool Targets::include(ParameterRole role) const {
  using enum ParameterRole;
  return (weights && role == Weight) || (biases && (role == Bias || role == NormShift)) ||
         (norms && (role == Norm || role == NormShift));
}

TargetMemory::TargetMemory(const Graph& graph, Targets targets, const std::optional<NumberFormat>& format,
                           const at::Tensor& calibration)
    : graph_(graph) {
  for (std::size_t index = 0; index < graph.parameters.size(); ++index) {
    const Parameter& parameter = graph.parameters[index];
    if (!targets.include(parameter.role) || graph.tensorOf(index).numel() == 0) continue;
    graph_.constants[parameter.value] = targets_.emplace_back(graph, index, format).values();
  }
  if (targets.hasTransient())
    addTransientTargets(targets, format.value_or(NumberFormat("fp32")), calibration);
  if (format && targets_.empty()) throw Error(ErrorCode::NoTargets);
}

void TargetMemory::addTransientTargets(Targets targets, const NumberFormat& format,
                                       const at::Tensor& calibration) {
  if (graph_.repeatsSamples || graph_.isOpaque()) throw Error(ErrorCode::NoTransients);
  std::vector<LayerOutput> tensors;
  if (targets.inputs) tensors.push_back({"input", graph_.input});
  if (targets.activations) tensors.append_range(layerOutputs(graph_));
  std::map<ValueId, Magnitude> magnitudes;
  if (calibration.defined()) magnitudes = magnitudesOf(graph_, tensors, format, calibration);
  std::size_t number = graph_.parameters.size();
  for (const LayerOutput& tensor : tensors)
    targets_.emplace_back(graph_, tensor.value, tensor.name, number++, format, magnitudes[tensor.value]);
}

std::int64_t TargetMemory::saturated() const {
  return std::transform_reduce(targets_.begin(), targets_.end(), std::int64_t{0}, std::plus{},
                               std::mem_fn(&StoredTensor::saturated));
}

TargetMemory TargetMemory::guarded(const Coding& coding, std::span<const Word> masks) const {
  TargetMemory memory = *this;
  std::vector<StoredTensor> checks;
  for (const auto& [tensor, wanted] : std::views::zip(targets_, masks)) {
    Guarded& own = memory.guards_.emplace_back();
    const Word mask = wanted & lowBits(tensor.format().bits());
    if (mask == 0) continue;
    own.guard = std::make_shared<Guard>(tensor, mask, coding);
    if (coding.kind == Code::Kind::Ideal) continue;
    own.checks = masks.size() + checks.size();
    checks.emplace_back(tensor, own.guard, graph_.parameters.size() + targets_.size() + checks.size());
  }
  memory.targets_.insert_range(memory.targets_.begin() + std::ssize(masks), checks);
  return memory;
}

void TargetMemory::restrictRanges(const at::Tensor& samples) { seula::restrictRanges(graph_, samples); }

TargetMemory::Reading TargetMemory::decoded(std::span<const Upset> upsets) const {
  const auto wordOf = [](const Upset& upset) { return std::pair(upset.target, upset.element); };
  std::vector<Upset> sorted;
  if (!std::ranges::is_sorted(upsets, {}, wordOf)) {
    sorted.assign_range(upsets);
    std::ranges::sort(sorted, {}, wordOf);
    upsets = sorted;
  }
  const auto upsetsIn = [&](std::optional<std::uint32_t> target) -> std::span<const Upset> {
    return target ? std::span(std::ranges::equal_range(upsets, *target, {}, &Upset::target))
                  : std::span<const Upset>();
  };
  Reading reading;
  for (const auto [target, own] : guards_ | std::views::enumerate) {
    if (!own.guard) {
      landAll(targets_, upsetsIn(target), reading.faults);
    } else if (own.guard->read(upsetsIn(target), upsetsIn(own.checks), reading.faults)) {
      reading.isFlagged = true;
    }
  }
  return reading;
}

TargetMemory::Reading TargetMemory::read(std::span<const Upset> upsets) const {
  if (!guards_.empty()) return decoded(upsets);
  Reading reading;
  landAll(targets_, upsets, reading.faults);
  return reading;
}

FaultSet TargetMemory::lastingFaults(std::span<const Upset> upsets) const { return read(upsets).faults; }

const Guard* TargetMemory::guardOf(std::uint32_t target) const {
  if (target < guards_.size()) return guards_[target].guard.get();
  const auto own = std::ranges::find(guards_, target, &Guarded::checks);
  return own == guards_.end() ? nullptr : own->guard.get();
}

std::vector<Transient> TargetMemory::transients(std::span<const Upset> upsets) const {
  std::vector<Transient> found;
  for (const Upset& upset : upsets) {
    if (targets_[upset.target].isTransient()) found.push_back({&targets_[upset.target], upset});
  }
  if (!std::ranges::is_sorted(found, {}, &Transient::tensor))
    std::ranges::stable_sort(found, {}, &Transient::tensor);
  return found;
}

}  // namespace seula
