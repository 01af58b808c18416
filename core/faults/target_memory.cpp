#include "core/faults/target_memory.h"

#include <ATen/ops/empty_like.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "core/faults/guard.h"
#include "core/faults/memory_layout.h"
#include "core/faults/range_restriction.h"
#include "core/faults/stored_activation.h"
#include "core/graph/error.h"
#include "core/graph/layer_outputs.h"

namespace seula {
namespace {

float rootMeanSquare(const at::Tensor& values) {
  return static_cast<float>(values.norm().item<double>() / std::sqrt(values.numel()));
}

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

NumberFormat storedFormat(const Parameter& parameter) {
  if (parameter.quantisation) return NumberFormat(parameter.quantisation->format);
  if (parameter.storedType == at::kHalf) return NumberFormat("fp16");
  return NumberFormat(parameter.storedType == at::kBFloat16 ? "bf16" : "fp32");
}

StoredTensor::StoredTensor(const Graph& graph, std::size_t parameter,
                           const std::optional<NumberFormat>& format)
    : name_(graph.parameters[parameter].name),
      parameter_(parameter),
      value_(graph.parameters[parameter].value),
      shape_(graph.tensorOf(parameter).sizes().vec()),
      format_(format.value_or(storedFormat(graph.parameters[parameter]))),
      source_(graph.tensorOf(parameter)),
      values_(source_),
      rootMeanSquare_(rootMeanSquare(source_)) {
  const Parameter& described = graph.parameters[parameter];
  if (!source_.isfinite().all().item<bool>()) throw Error(ErrorCode::NonFiniteParameter, {described.name});
  // Asking for the format that the file has leaves its scales alone.
  const std::optional<Quantisation>& stored = described.quantisation;
  if (stored && stored->format == format_.name()) takeIntegers(*stored);
  if (format_.name() == "fp32" || codes_.defined()) return;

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

StoredTensor::StoredTensor(Graph& graph, ValueId value, std::string name, std::size_t number,
                           NumberFormat format, Magnitude magnitude)
    : name_(std::move(name)),
      parameter_(number),
      shape_(graph.values[value].shape.begin() + 1, graph.values[value].shape.end()),
      format_(std::move(format)),
      saturated_(magnitude.saturated),
      rootMeanSquare_(magnitude.rootMeanSquare) {
  if (format_.hasScale()) scales_ = {format_.scaleFor(magnitude.largest)};
  value_ = storeActivation(graph, value, format_, scales_.front());
}

StoredTensor::StoredTensor(const StoredTensor& guarded, std::shared_ptr<const Guard> guard,
                           std::size_t number)
    : name_(guarded.name_ + std::string(checkSuffix)),
      parameter_(number),
      shape_(guard->checkShape()),
      format_(NumberFormat::checkBit),
      guard_(std::move(guard)) {
  if (words() > std::numeric_limits<std::uint32_t>::max())
    throw Error(ErrorCode::TooManyCheckBits, {guarded.name_});
}

Word StoredTensor::wordAt(std::int64_t element) const {
  if (guard_) return guard_->checkBit(element);
  if (codes_.defined())
    return static_cast<Word>(codes_.const_data_ptr<std::int64_t>()[element]) & lowBits(format_.bits());
  return format_.encode(source_.const_data_ptr<float>()[element], scaleAt(element)).word;
}

Word StoredTensor::zeroAt(std::int64_t element) const {
  return static_cast<Word>(std::lround(zeroPointAt(element))) & lowBits(format_.bits());
}

Fault StoredTensor::land(const Upset& upset) const { return landOn(wordAt(upset.element), upset); }

Fault StoredTensor::land(const Upset& upset, float current) const {
  if (std::isnan(current) && format_.exponentBits() == 0)  // an integer has no word for it
    return {.parameter = static_cast<std::uint32_t>(parameter_), .element = upset.element, .value = current};
  return landOn(format_.encode(current, scaleAt(upset.element)).word, upset);
}

Fault StoredTensor::landOn(Word word, const Upset& upset) const {
  const float scale = scaleAt(upset.element);
  const Word after = upset.appliedTo(
      upset.noise == 0
          ? word
          : format_.encode(format_.decode(word, scale) + upset.noise * rootMeanSquare_, scale).word);
  return {static_cast<std::uint32_t>(parameter_), upset.element, word, after, decode(upset.element, after)};
}

float StoredTensor::decode(std::uint32_t element, Word word) const {
  if (!codes_.defined()) return format_.decode(word, scaleAt(element));
  return (format_.decode(word) - zeroPointAt(element)) * scaleAt(element);
}

void StoredTensor::takeIntegers(const Quantisation& stored) {
  const auto numbersIn = [](const at::Tensor& tensor) {
    const at::Tensor flat = tensor.contiguous();
    return std::vector(flat.const_data_ptr<float>(), flat.const_data_ptr<float>() + flat.numel());
  };
  codes_ = stored.codes;
  scales_ = numbersIn(stored.scales);
  zeroPoints_ = numbersIn(stored.zeroPoints);
  scaleStride_ = elementCount(source_.sizes().slice(stored.axis + 1));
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

FaultSet TargetMemory::decodedFaults(std::span<const Upset> upsets) const {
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
  FaultSet faults;
  for (const auto [target, own] : guards_ | std::views::enumerate) {
    if (own.guard) {
      own.guard->read(upsetsIn(target), upsetsIn(own.checks), faults);
    } else {
      landAll(targets_, upsetsIn(target), faults);
    }
  }
  return faults;
}

FaultSet TargetMemory::lastingFaults(std::span<const Upset> upsets) const {
  if (!guards_.empty()) return decodedFaults(upsets);
  FaultSet faults;
  landAll(targets_, upsets, faults);
  return faults;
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
