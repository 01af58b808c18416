#include "core/faults/number_format.h"

#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <charconv>
#include <cmath>
#include <optional>

#include "core/graph/error.h"

namespace seula {
namespace {

std::optional<int> bitCount(std::string_view digits) {
  std::uint8_t count = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), count);
  return error == std::errc{} && end == digits.end() ? std::optional<int>(count) : std::nullopt;
}

template <typename Narrow>
NumberFormat::Encoded encodeFloat(float value) {
  const Narrow rounded = value;
  if (std::isfinite(static_cast<float>(rounded)) || !std::isfinite(value)) return {rounded.x, false};
  return {Narrow(std::copysign(static_cast<float>(std::numeric_limits<Narrow>::max()), value)).x, true};
}

template <typename Narrow>
float decodeFloat(Word word) {
  return Narrow(static_cast<std::uint16_t>(word), Narrow::from_bits());
}

NumberFormat::Encoded encodeInteger(double steps, int bits) {
  const auto limit = static_cast<double>(std::int64_t{1} << (bits - 1));
  const double rounded = std::nearbyint(steps);
  const double code = std::clamp(rounded, -limit, limit - 1);
  return {static_cast<Word>(static_cast<std::int64_t>(code)) & (~Word{0} >> (32 - bits)), code != rounded};
}

float decodeInteger(Word word, int bits) {
  return static_cast<float>(static_cast<std::int32_t>(word << (32 - bits)) >> (32 - bits));
}

}  // namespace

NumberFormat::NumberFormat(std::string_view name) : name_(name) {
  std::ranges::transform(name_, name_.begin(), [](unsigned char letter) { return std::tolower(letter); });
  if (name_ == "fp32") return;
  if (name_ == "fp16" || name_ == "bf16") {
    kind_ = name_ == "fp16" ? Kind::Float16 : Kind::BrainFloat16;
    bits_ = 16;
    return;
  }
  if (name_ == "int8" || name_ == "int8-channel") {
    kind_ = Kind::Scaled;
    bits_ = 8;
    perChannel_ = name_ != "int8";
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
  const float scale = largestMagnitude / static_cast<float>((1 << (bits_ - 1)) - 1);
  return std::isnormal(scale) ? scale : std::numeric_limits<float>::epsilon();
}

NumberFormat::Encoded NumberFormat::encode(float value, float scale) const {
  switch (kind_) {
    case Kind::Float32:
      return {std::bit_cast<Word>(value), false};
    case Kind::Float16:
      return encodeFloat<c10::Half>(value);
    case Kind::BrainFloat16:
      return encodeFloat<c10::BFloat16>(value);
    case Kind::Scaled:
      return encodeInteger(value / scale, bits_);
    case Kind::Fixed:
      break;
  }
  return encodeInteger(std::ldexp(static_cast<double>(value), fractionBits_), bits_);
}

float NumberFormat::decode(Word word, float scale) const {
  switch (kind_) {
    case Kind::Float32:
      return std::bit_cast<float>(word);
    case Kind::Float16:
      return decodeFloat<c10::Half>(word);
    case Kind::BrainFloat16:
      return decodeFloat<c10::BFloat16>(word);
    case Kind::Scaled:
      return decodeInteger(word, bits_) * scale;
    case Kind::Fixed:
      break;
  }
  return std::ldexp(decodeInteger(word, bits_), -fractionBits_);
}

}  // namespace seula
