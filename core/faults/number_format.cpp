#include "core/faults/number_format.h"

#include <ATen/core/Tensor.h>
#include <c10/util/BFloat16.h>
#include <c10/util/Float8_e4m3fn.h>
#include <c10/util/Float8_e5m2.h>
#include <c10/util/Half.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <charconv>
#include <cmath>
#include <map>
#include <optional>

#include "core/faults/memory_layout.h"
#include "core/graph/error.h"

namespace seula {
namespace {

std::optional<int> bitCount(std::string_view digits) {
  std::uint8_t count = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), count);
  return error == std::errc{} && end == digits.end() ? std::optional<int>(count) : std::nullopt;
}

template <typename Narrow>
float largestOf(Narrow /*type*/) {
  return std::numeric_limits<Narrow>::max();
}

NumberFormat::Encoded encodeInteger(double steps, int bits) {
  const auto limit = static_cast<double>(std::int64_t{1} << (bits - 1));
  const double rounded = std::nearbyint(steps);
  const double code = std::clamp(rounded, -limit, limit - 1);
  return {static_cast<Word>(static_cast<std::int64_t>(code)) & lowBits(bits), code != rounded};
}

float decodeInteger(Word word, int bits) {
  return static_cast<float>(static_cast<std::int32_t>(word << (32 - bits)) >> (32 - bits));
}

}  // namespace

NumberFormat::NumberFormat(std::string_view name) : name_(name) {
  std::ranges::transform(name_, name_.begin(), [](unsigned char letter) { return std::tolower(letter); });
  struct Known {
    Kind kind;
    int bits, exponentBits;
  };
  static const std::map<std::string, Known> known{
      {"fp32", {Kind::Float32, 32, 8}},       {"fp16", {Kind::Float16, 16, 5}},
      {"bf16", {Kind::BrainFloat16, 16, 8}},  {"fp8-e4m3", {Kind::Float8E4M3, 8, 4}},
      {"fp8-e5m2", {Kind::Float8E5M2, 8, 5}}, {"int8", {Kind::Scaled, 8, 0}},
      {"int8-channel", {Kind::Scaled, 8, 0}}, {"int4", {Kind::Scaled, 4, 0}},
      {"int4-channel", {Kind::Scaled, 4, 0}}, {"uint8", {Kind::Unsigned, 8, 0}},
      {checkBit, {Kind::Unsigned, 1, 0}},     {"int16", {Kind::Scaled, 16, 0}},
      {"int32", {Kind::Scaled, 32, 0}}};
  std::ranges::replace(name_, '_', '-');
  if (known.contains("fp8-" + name_)) name_.insert(0, "fp8-");
  if (const auto found = known.find(name_); found != known.end()) {
    kind_ = found->second.kind;
    bits_ = found->second.bits;
    exponentBits_ = found->second.exponentBits;
    perChannel_ = name_.ends_with("-channel");
    return;
  }
  const std::size_t dot = name.find('.');
  if (name_.starts_with('q') && dot != std::string_view::npos) {
    const int integerBits = bitCount(name.substr(1, dot - 1)).value_or(0);
    fractionBits_ = bitCount(name.substr(dot + 1)).value_or(32);
    kind_ = Kind::Fixed;
    bits_ = integerBits + fractionBits_;
    if (integerBits >= 1 && bits_ >= 2 && bits_ <= 32) return;
  }
  throw Error(ErrorCode::UnknownFormat, {std::string(name)});
}

float NumberFormat::scaleFor(float largestMagnitude) const {
  // The floor keeps an all-zero tensor encodable, as PyTorch's observers do.
  const float scale = largestMagnitude / static_cast<float>(lowBits(bits_ - 1));
  return std::isnormal(scale) ? scale : std::numeric_limits<float>::epsilon();
}

auto NumberFormat::withNarrowType(auto action) const {
  if (kind_ == Kind::Float16) return action(c10::Half());
  if (kind_ == Kind::BrainFloat16) return action(c10::BFloat16());
  return kind_ == Kind::Float8E4M3 ? action(c10::Float8_e4m3fn()) : action(c10::Float8_e5m2());
}

NumberFormat::Encoded NumberFormat::encode(float value, float scale) const {
  if (kind_ == Kind::Float32) return {std::bit_cast<Word>(value), false};
  if (kind_ == Kind::Scaled) return encodeInteger(value / scale, bits_);
  if (kind_ == Kind::Unsigned)
    return encodeInteger(std::clamp(value / scale, 0.0F, static_cast<float>(lowBits(bits_))), bits_ + 1);
  if (kind_ == Kind::Fixed)
    return encodeInteger(std::ldexp(static_cast<double>(value), fractionBits_), bits_);
  return withNarrowType([value](auto type) {
    const bool saturated = std::isfinite(value) && std::abs(value) > largestOf(type);
    return Encoded{decltype(type)(saturated ? std::copysign(largestOf(type), value) : value).x, saturated};
  });
}

float NumberFormat::decode(Word word, float scale) const {
  if (kind_ == Kind::Float32) return std::bit_cast<float>(word);
  if (kind_ == Kind::Unsigned) return static_cast<float>(word) * scale;
  if (kind_ == Kind::Scaled) return decodeInteger(word, bits_) * scale;
  if (kind_ == Kind::Fixed) return std::ldexp(decodeInteger(word, bits_), -fractionBits_);
  return withNarrowType([word](auto number) -> float {
    number.x = word;
    return number;
  });
}

at::Tensor NumberFormat::round(const at::Tensor& values, float scale) const {
  if (kind_ == Kind::Float32) return values;
  if (exponentBits_ == 0) {
    const double step = kind_ == Kind::Fixed ? std::ldexp(1.0, -fractionBits_) : scale;
    const double limit = std::ldexp(1.0, bits_ - 1);
    return values.div(step).round_().clamp_(-limit, limit - 1).mul_(step);
  }
  return withNarrowType([&](auto type) {
    const at::Tensor inRange = values.where(values.isinf(), values.clamp(-largestOf(type), largestOf(type)));
    return inRange.to(c10::CppTypeToScalarType<decltype(type)>::value).to(at::kFloat);
  });
}

}  // namespace seula
