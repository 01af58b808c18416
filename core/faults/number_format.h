#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/faults/fault.h"

namespace seula {

/// How a parameter's numbers lie in memory. Arithmetic on them is always float32.
class NumberFormat {
 public:
  /// "fp32", "fp16", "bf16", "int8", "int8-channel", or "qM.N": two's complement with M integer bits, the
  /// sign among them, and N fraction bits, 32 at most in all. Throws Error for any other name.
  explicit NumberFormat(std::string_view name);

  const std::string& name() const { return name_; }
  int bits() const { return bits_; }
  /// Whether the numbers are multiples of a scale that is fitted to the tensor, or to each output channel.
  bool hasScale() const { return kind_ == Kind::Scaled; }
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

 private:
  enum class Kind : std::uint8_t { Float32, Float16, BrainFloat16, Scaled, Fixed };

  std::string name_;
  Kind kind_ = Kind::Float32;
  int bits_ = 32;
  int fractionBits_ = 0;
  bool perChannel_ = false;
};

}  // namespace seula
