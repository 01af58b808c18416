#include "core/faults/stored_tensor.h"

#include <ATen/ops/empty_like.h>

#include "core/faults/guard.h"
#include "core/faults/memory_layout.h"
#include "core/faults/stored_activation.h"
#include "core/graph/error.h"

namespace seula {

float rootMeanSquare(const at::Tensor& values) {
  return static_cast<float>(values.norm().item<double>() / std::sqrt(values.numel()));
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

// NOLINTNEXTLINE(misc-no-recursion): check bits read the tensor that they guard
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

}  // namespace seula
