#include "core/faults/code.h"

#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <random>

namespace seula::test {
namespace {

using Kind = Code::Kind;
using Verdict = Code::Verdict;

/// `errors` has the data bits in its low end, and then the check bits.
Code::Decoded readBack(const Code& code, int dataBits, std::uint64_t data, std::uint64_t errors) {
  return code.decode(data ^ (errors & ((1U << dataBits) - 1)), code.encode(data) ^ errors >> dataBits);
}

/// Every pattern of errors on each of a few data words.
void forEachReading(Kind kind, int dataBits, int corrects, const auto& check) {
  const Code code(kind, dataBits, corrects);
  CAPTURE(dataBits, corrects);
  bool allHold = true;
  for (std::uint64_t data = 0; data < 1U << dataBits; data += 1 + (1U << dataBits) / 5) {
    for (std::uint64_t errors = 0; errors < 1U << (dataBits + code.checkBits()); ++errors)
      allHold = allHold && check(data, errors, readBack(code, dataBits, data, errors));
  }
  CHECK(allHold);
}

double atMost(int errors, int bits, double rate) {
  double sum = 0;
  double ways = 1;
  for (int count = 0; count <= errors; ++count) {
    sum += ways * std::pow(rate, count) * std::pow(1 - rate, bits - count);
    ways *= (bits - count) / (count + 1.0);
  }
  return sum;
}

}  // namespace

TEST_CASE("Codes have the lengths that the textbooks give") {
  for (const auto& [kind, dataBits, corrects, checkBits] : {std::tuple{Kind::Hamming, 4, 1, 3},
                                                            {Kind::Hamming, 8, 1, 4},
                                                            {Kind::Hamming, 1, 1, 2},
                                                            {Kind::Hamming, 64, 1, 7},
                                                            {Kind::SecDed, 8, 1, 5},
                                                            {Kind::SecDed, 32, 1, 7},
                                                            {Kind::SecDed, 64, 1, 8},
                                                            {Kind::Bch, 7, 2, 8},
                                                            {Kind::Bch, 5, 3, 10},
                                                            {Kind::Bch, 16, 3, 15},
                                                            {Kind::Bch, 64, 2, 14},
                                                            {Kind::Bch, 64, 8, 56},
                                                            {Kind::Parity, 8, 1, 1},
                                                            {Kind::Tmr, 32, 1, 64},
                                                            {Kind::Ideal, 8, 1, 0}}) {
    CHECK(Code(kind, dataBits, corrects).checkBits() == checkBits);
  }
  CHECK(Code(Kind::Bch, 7, 2).encode(1) == 0b11010001);  // x^8 + x^7 + x^6 + x^4 + 1, less its top term
}

TEST_CASE("On short words, each code corrects and detects every pattern that it should") {
  for (int bits = 1; bits <= 11; ++bits) {
    forEachReading(Kind::Hamming, bits, 1, [](auto data, auto errors, Code::Decoded read) {
      return std::popcount(errors) > 1 ||
             (read.data == data && (read.verdict == Verdict::Clean) == (errors == 0));
    });
    forEachReading(Kind::SecDed, bits, 1, [](auto data, auto errors, Code::Decoded read) {
      if (std::popcount(errors) == 2) return read.verdict == Verdict::Detected;
      return std::popcount(errors) == 3 ? read.verdict != Verdict::Clean
                                        : std::popcount(errors) > 3 || read.data == data;
    });
    forEachReading(Kind::Parity, bits, 1, [](auto, auto errors, Code::Decoded read) {
      return (read.verdict == Verdict::Detected) == (std::popcount(errors) % 2 == 1);
    });
  }
  for (int bits = 1; bits <= 5; ++bits) {
    forEachReading(Kind::Tmr, bits, 1, [bits](auto data, auto errors, Code::Decoded read) {
      const std::uint64_t second = errors >> bits;
      const std::uint64_t third = second >> bits;
      return read.data ==
             (data ^ (((errors & second) | (errors & third) | (second & third)) & ((1U << bits) - 1)));
    });
  }
  for (const auto& [bits, corrects] :
       {std::pair{1, 1}, {1, 3}, {4, 1}, {3, 2}, {7, 2}, {8, 2}, {5, 3}, {1, 7}}) {
    forEachReading(Kind::Bch, bits, corrects, [&](auto data, auto errors, Code::Decoded read) {
      if (std::popcount(errors) <= corrects) return read.data == data && read.verdict != Verdict::Detected;
      return std::popcount(errors) > 2 * corrects || read.verdict != Verdict::Clean;
    });
  }
}

TEST_CASE("SEC-DED (72,64) corrects every error and detects every pair") {
  const Code code(Kind::SecDed, 64);
  constexpr std::uint64_t data = 0x9E3779B97F4A7C15;
  const auto inData = [](int bit) { return bit < 64 ? std::uint64_t{1} << bit : 0; };
  const auto inCheck = [](int bit) { return bit < 64 ? 0 : std::uint64_t{1} << (bit - 64); };
  for (int one = 0; one < 72; ++one) {
    CHECK(code.decode(data ^ inData(one), code.encode(data) ^ inCheck(one)).data == data);
    for (int other = 0; other < one; ++other)
      CHECK(code.decode(data ^ inData(one) ^ inData(other), code.encode(data) ^ inCheck(one) ^ inCheck(other))
                .verdict == Verdict::Detected);
  }
}

TEST_CASE("The share of words that a code does not restore is that of the closed form") {
  constexpr int words = 40'000;
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed): the test has to repeat
  for (const auto& [kind, dataBits, corrects, rate] : {std::tuple{Kind::Hamming, 8, 1, 0.05},
                                                       {Kind::SecDed, 64, 1, 0.01},
                                                       {Kind::Bch, 64, 2, 0.02},
                                                       {Kind::Bch, 64, 8, 0.06},
                                                       {Kind::Bch, 24, 5, 0.08},
                                                       {Kind::Tmr, 8, 1, 0.1}}) {
    const Code code(kind, dataBits, corrects);
    std::bernoulli_distribution flips(rate);
    const auto errorsIn = [&](int bits) {
      std::uint64_t errors = 0;
      for (int bit = 0; bit < bits; ++bit) errors |= static_cast<std::uint64_t>(flips(random)) << bit;
      return errors;
    };
    double lost = 0;
    for (int word = 0; word < words; ++word) {
      const std::uint64_t data = random() >> (64 - dataBits);
      const std::uint64_t inData = errorsIn(dataBits);
      const std::uint64_t inCheck = errorsIn(code.checkBits());
      const Code::Decoded read = code.decode(data ^ inData, code.encode(data) ^ inCheck);
      // Many errors in the check bits alone can pass for few, and leave the data right by luck.
      const bool isLuck = kind != Kind::Tmr && inData == 0 && std::popcount(inCheck) > corrects;
      lost += read.data != data || read.verdict == Verdict::Detected || isLuck ? 1 : 0;
    }
    const double expected = 1 - (kind == Kind::Tmr ? std::pow(atMost(1, 3, rate), dataBits)
                                                   : atMost(corrects, dataBits + code.checkBits(), rate));
    CAPTURE(dataBits, corrects, expected);
    CHECK(std::abs(lost / words - expected) < 4 * std::sqrt(expected * (1 - expected) / words));
  }
}

}  // namespace seula::test
