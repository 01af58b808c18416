#include "core/faults/number_format.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/randn.h>

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "core/graph/error.h"

namespace seula {
namespace {

/// A 16-bit float's value by the definition in IEEE 754.
double byDefinition(Word word, int exponentBits) {
  const int fractionBits = 15 - exponentBits;
  const int allOnes = (1 << exponentBits) - 1;
  const int exponent = static_cast<int>(word >> fractionBits) & allOnes;
  const double fraction = std::ldexp(word & ((1U << fractionBits) - 1), -fractionBits);
  const double special = fraction == 0 ? HUGE_VAL : std::nan("");
  const double size = exponent == allOnes ? special
                                          : std::ldexp((exponent > 0 ? 1 : 0) + fraction,
                                                       std::max(exponent, 1) - allOnes / 2);
  return word >> 15 ? -size : size;
}

}  // namespace

TEST_CASE("Every code of the 16-bit floats has its IEEE value and round-trips") {
  for (const auto& [name, exponentBits] : {std::pair{"fp16", 5}, std::pair{"bf16", 8}}) {
    const NumberFormat format(name);
    int wrong = 0;
    for (Word word = 0; word < 65536; ++word) {
      const float value = format.decode(word);
      const double expected = byDefinition(word, exponentBits);
      const bool right =
          std::isnan(expected) ? std::isnan(value) : value == expected && format.encode(value).word == word;
      wrong += right ? 0 : 1;
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("Every code of the integer formats is two's complement and round-trips") {
  for (const auto& [name, step] :
       {std::pair{"int8", 0.37F}, {"q6.10", 1.0F / 1024}, {"q1.7", 1.0F / 128}, {"q5.0", 1.0F}}) {
    const NumberFormat format(name);
    const int codes = 1 << format.bits();
    int wrong = 0;
    for (int code = -codes / 2; code < codes / 2; ++code) {
      const Word word = (code + codes) % codes;
      const float value = static_cast<float>(code) * step;
      wrong += format.decode(word, step) == value && format.encode(value, step).word == word ? 0 : 1;
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("Conversion rounds ties to even and saturates") {
  const NumberFormat fixed("Q6.10");
  CHECK(fixed.encode(2.5F / 1024).word == 2);
  CHECK(fixed.encode(3.5F / 1024).word == 4);
  CHECK(fixed.encode(40).word == 0x7FFF);
  CHECK(fixed.encode(40).saturated);
  CHECK(fixed.encode(-32).word == 0x8000);
  CHECK_FALSE(fixed.encode(-32).saturated);
  CHECK(NumberFormat("q16.16").encode(-1).word == 0xFFFF0000);
  CHECK(NumberFormat("q16.16").encode(1e9F).word == 0x7FFFFFFF);
  CHECK(NumberFormat("fp16").encode(-1e6F).word == 0xFBFF);
  CHECK(NumberFormat("fp16").encode(-1e6F).saturated);
}

TEST_CASE("Rounding a tensor gives what encoding and decoding each value gives") {
  const at::Generator generator = at::detail::createCPUGenerator(1);
  const at::Tensor values = at::randn({4000}, generator).mul(at::randn({4000}, generator).mul(5).exp());
  values[0] = HUGE_VAL;
  for (const char* name : {"fp32", "fp16", "bf16", "e4m3", "FP8_E5M2", "int8", "int4", "q6.10"}) {
    const NumberFormat format(name);
    const at::Tensor rounded = format.round(values, 0.037F);
    int wrong = 0;
    for (std::int64_t index = 0; index < values.numel(); ++index) {
      const float expected =
          format.decode(format.encode(values.const_data_ptr<float>()[index], 0.037F).word, 0.037F);
      const float given = rounded.const_data_ptr<float>()[index];
      wrong += given == expected || (std::isnan(given) && std::isnan(expected)) ? 0 : 1;
    }
    CAPTURE(name);
    CHECK(wrong == 0);
  }
}

TEST_CASE("Unknown formats are refused") {
  for (const char* name : {"", "fp64", "int3", "fp8", "q", "q6", "q.10", "q0.8", "q1.0", "q20.20", "q6.10x",
                           "q-1.4", "q6.999"}) {
    CAPTURE(name);
    CHECK_THROWS_AS(NumberFormat(name), Error);
  }
}

}  // namespace seula
