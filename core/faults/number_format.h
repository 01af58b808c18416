#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/faults/fault.h"

namespace at {
class Tensor;
}

namespace seula {

/// How a parameter's numbers lie in memory. Arithmetic on them is always float32.
class NumberFormat {
 public:
  /// "fp32", "fp16", "bf16", "fp8-e4m3", "fp8-e5m2", "int8", "int4", either with "-channel", or "qM.N": two's
  /// complement with M integer bits, the sign among them, and N fraction bits, 32 at most in all. Throws
  /// Error for any other name.
  explicit NumberFormat(std::string_view name);
  /// The name of the format of a code's check bits, each a number of its own.
  static constexpr const char* checkBit = "check bit";

  const std::string& name() const { return name_; }
  int bits() const { return bits_; }
  /// They follow the sign, and the rest are the fraction. 0 for an integer or a fixed-point format.
  int exponentBits() const { return exponentBits_; }
  /// Of a fixed-point format.
  int fractionBits() const { return fractionBits_; }
  /// Whether the numbers are multiples of a scale that is fitted to the tensor, or to each output channel.
  bool hasScale() const { return kind_ == Kind::Scaled; }
  /// uint8, which needs a zero point that only a quantised model's file has.
  bool isUnsigned() const { return kind_ == Kind::Unsigned; }
  bool scalePerChannel() const { return perChannel_; }
  /// The scale that maps the largest magnitude to the largest code.
  float scaleFor(float largestMagnitude) const;

  struct Encoded {
    Word word;
    bool saturated;
  };
  /// Rounds to the nearest code, ties to even. A finite value beyond the range takes the last code.
  Encoded encode(float value, float scale = 1) const;
  float decode(Word word, float scale = 1) const;
  /// What the values decode to once they are encoded. NaN stays NaN.
  at::Tensor round(const at::Tensor& values, float scale = 1) const;

 private:
  enum class Kind : std::uint8_t {
    Float32,
    Float16,
    BrainFloat16,
    Float8E4M3,
    Float8E5M2,
    Scaled,
    Unsigned,
    Fixed
  };

  /// Calls `action` with a number of the type that LibTorch has for this narrow floating-point format.
  auto withNarrowType(auto action) const;

  std::string name_;
  Kind kind_ = Kind::Float32;
  int bits_ = 32;
  int exponentBits_ = 0;
  int fractionBits_ = 0;
  bool perChannel_ = false;
};

}  // namespace seula
