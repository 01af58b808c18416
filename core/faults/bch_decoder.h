#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace seula {

/// A binary narrow-sense BCH code over the smallest field that holds it, shortened to its data bits. A
/// codeword is a polynomial with the check bits as its low coefficients.
class BchDecoder {
 public:
  /// Up to 64 data bits and 8 errors.
  BchDecoder(int dataBits, int corrects);

  /// By data bit: the check bits that it enters.
  std::vector<std::uint64_t> columns() const;
  /// The data bits among the few errors that leave this remainder; nothing if no few do.
  std::optional<std::uint64_t> dataErrors(std::uint64_t remainder) const;

 private:
  void buildField(int degree);
  void buildGenerator();
  int times(int one, int other) const;
  int power(int exponent) const { return powers_[exponent % order_]; }

  int dataBits_;
  int corrects_;
  int order_ = 0;            // of the field's primitive element
  std::vector<int> powers_;  // of that element
  std::vector<int> logarithms_;
  std::uint64_t generator_ = 0;
  int checkBits_ = 0;  // its degree
};

}  // namespace seula
