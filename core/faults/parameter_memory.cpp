#include "core/faults/parameter_memory.h"

#include <ATen/ops/empty_like.h>

#include <algorithm>

#include "core/graph/error.h"

namespace seula {

bool Targets::include(ParameterRole role) const {
  using enum ParameterRole;
  return (weights && role == Weight) || (biases && (role == Bias || role == NormShift)) ||
         (norms && (role == Norm || role == NormShift));
}

NumberFormat storedFormat(const Parameter& parameter) {
  if (parameter.storedType == at::kHalf) return NumberFormat("fp16");
  return NumberFormat(parameter.storedType == at::kBFloat16 ? "bf16" : "fp32");
}

StoredParameter::StoredParameter(const Graph& graph, std::size_t parameter, NumberFormat format)
    : parameter_(parameter),
      format_(std::move(format)),
      source_(graph.tensorOf(parameter)),
      values_(source_) {
  const Parameter& described = graph.parameters[parameter];
  if (!source_.isfinite().all().item<bool>()) throw Error(ErrorCode::NonFiniteParameter, {described.name});
  if (format_.name() == "fp32") return;

  if (format_.hasScale()) {
    // A vector has one number a channel, which a scale of its own would always encode as the largest code.
    const bool perChannel = format_.scalePerChannel() && described.role == ParameterRole::Weight;
    const at::Tensor rows = perChannel ? source_.movedim(described.channelAxis, 0) : source_.unsqueeze(0);
    const at::Tensor largest = rows.reshape({rows.size(0), -1}).abs().amax(1);
    scales_.assign(largest.const_data_ptr<float>(), largest.const_data_ptr<float>() + largest.numel());
    for (float& scale : scales_) scale = format_.scaleFor(scale);
    if (perChannel) scaleStride_ = elementCount(source_.sizes().slice(described.channelAxis + 1));
  }
  values_ = at::empty_like(source_);
  const std::span source(source_.const_data_ptr<float>(), words());
  const std::span values(values_.data_ptr<float>(), words());
  for (std::int64_t element = 0; element < std::ssize(source); ++element) {
    const float scale = scaleAt(element);
    const auto [word, saturated] = format_.encode(source[element], scale);
    values[element] = format_.decode(word, scale);
    saturated_ += saturated ? 1 : 0;
  }
}

Fault StoredParameter::flip(std::int64_t element, int bit) const {
  const float scale = scaleAt(element);
  const Word before = format_.encode(source_.const_data_ptr<float>()[element], scale).word;
  const Word after = before ^ (Word{1} << bit);
  return {static_cast<std::uint32_t>(parameter_), static_cast<std::uint32_t>(element), before, after,
          format_.decode(after, scale)};
}

ParameterMemory::ParameterMemory(const Graph& graph, Targets targets,
                                 const std::optional<NumberFormat>& format)
    : graph_(graph) {
  for (std::size_t index = 0; index < graph.parameters.size(); ++index) {
    const Parameter& parameter = graph.parameters[index];
    if (!targets.include(parameter.role) || graph.tensorOf(index).numel() == 0) continue;
    const StoredParameter& stored =
        targets_.emplace_back(graph, index, format.value_or(storedFormat(parameter)));
    graph_.constants[parameter.value] = stored.values();
    firstBits_.push_back(firstBits_.back() + stored.bits());
  }
  if (format && targets_.empty()) throw Error(ErrorCode::NoTargets);
}

std::int64_t ParameterMemory::saturated() const {
  return std::transform_reduce(targets_.begin(), targets_.end(), std::int64_t{0}, std::plus{},
                               std::mem_fn(&StoredParameter::saturated));
}

ParameterMemory::Location ParameterMemory::locate(std::int64_t bit) const {
  const std::size_t target = std::ranges::upper_bound(firstBits_, bit) - firstBits_.begin() - 1;
  const int width = targets_[target].format().bits();
  const std::int64_t offset = bit - firstBits_[target];
  return {target, offset / width, static_cast<int>(offset % width)};
}

}  // namespace seula
