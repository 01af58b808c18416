#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace seula {

class BchDecoder;

/// A systematic linear code. Data and check bits lie in the low ends of their words.
class Code {
 public:
  enum class Kind : std::uint8_t {
    Ideal,    // no code: it has no check bits, and whoever uses it undoes the faults
    Hamming,  // corrects one error
    SecDed,   // corrects one and detects two, with Hsiao's columns
    Bch,      // corrects several
    Parity,   // detects an odd number
    Tmr       // two more copies, and a vote on each bit
  };
  static constexpr int mostDataBits = 64;
  static constexpr int mostCorrected = 8;  // by BCH, whose check bits then still fit a word

  /// `corrects` is for BCH. TMR takes 32 data bits at most.
  Code(Kind kind, int dataBits, int corrects = 2);

  Kind kind() const { return kind_; }
  int checkBits() const { return checkBits_; }
  /// How many errors in a codeword it always corrects; for TMR, among the three copies of a bit.
  int corrects() const { return corrects_; }
  /// The check bits.
  std::uint64_t encode(std::uint64_t data) const;

  enum class Verdict : std::uint8_t { Clean, Corrected, Detected };
  struct Decoded {
    std::uint64_t data = 0;  // as read, unless it is corrected, rightly or not
    Verdict verdict = Verdict::Clean;
  };
  Decoded decode(std::uint64_t data, std::uint64_t check) const;

 private:
  Kind kind_;
  int corrects_ = 1;
  int checkBits_ = 0;
  std::vector<std::uint64_t> columns_;  // by data bit: the check bits that it enters
  std::shared_ptr<const BchDecoder> bch_;
};

/// A code, and how values fill its codewords.
struct Coding {
  Code::Kind kind = Code::Kind::Ideal;
  std::optional<int> values;  // of a codeword. By default those of 64 bits for SEC-DED and BCH, and else one
  int corrects = 2;           // for BCH
};

}  // namespace seula
