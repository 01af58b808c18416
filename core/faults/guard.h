#pragma once

#include <span>

#include "core/faults/code.h"
#include "core/faults/stored_tensor.h"

namespace seula {

/// A parameter behind a code. Each codeword has the masked bits of some consecutive values, and the check
/// bits lie in a tensor of their own, a row for each codeword.
class Guard {
 public:
  /// Throws Error if a codeword would be too long.
  Guard(StoredTensor tensor, Word mask, const Coding& coding);

  /// [codewords, check bits]
  Shape checkShape() const { return {divideUp(tensor_.words(), values_), code_.checkBits()}; }
  const Code& code() const { return code_; }
  /// Of a codeword.
  int values() const { return values_; }
  int dataBits() const { return values_ * static_cast<int>(positions_.size()); }
  /// As it is stored.
  Word checkBit(std::uint32_t element) const;

  /// Encodes the codewords that the upsets hit, lets them land, decodes, and appends the faults that are
  /// left. Both lists are in order of element. True if the decoder flags a word that it cannot correct.
  bool read(std::span<const Upset> inData, std::span<const Upset> inChecks, FaultSet& left) const;

 private:
  using Words = std::array<Word, Code::mostDataBits>;
  /// Those beyond the tensor's end are 0.
  Words storedWords(std::int64_t codeword) const;
  std::uint64_t gather(const Words& words) const;
  void toggle(Words& words, std::uint64_t bits) const;

  StoredTensor tensor_;
  Word mask_;
  std::vector<int> positions_;  // of the mask
  int values_;                  // of a codeword
  Code code_;
};

}  // namespace seula
