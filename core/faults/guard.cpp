#include "core/faults/guard.h"

#include <bit>

#include "core/faults/memory_layout.h"
#include "core/graph/error.h"

namespace seula {
namespace {

int valuesOf(const Coding& coding, int width, int protectedBits) {
  using enum Code::Kind;
  if (coding.kind == Ideal || coding.kind == Tmr) return 1;  // more would change nothing
  const int usual = coding.kind == SecDed || coding.kind == Bch ? Code::mostDataBits / width : 1;
  const int values = coding.values.value_or(usual);
  if (values * protectedBits > Code::mostDataBits)
    throw Error(ErrorCode::CodewordTooLong, {std::to_string(values), std::to_string(protectedBits)});
  return values;
}

/// Takes those off the front that lie before the element `end`.
std::span<const Upset> takeBefore(std::span<const Upset>& upsets, std::int64_t end) {
  std::size_t count = 0;
  while (count < upsets.size() && std::cmp_less(upsets[count].element, end)) ++count;
  return std::exchange(upsets, upsets.subspan(count)).first(count);
}

}  // namespace

Guard::Guard(StoredTensor tensor, Word mask, const Coding& coding)
    : tensor_(std::move(tensor)),
      mask_(mask),
      positions_(positionsOf(mask)),
      values_(valuesOf(coding, tensor_.format().bits(), std::popcount(mask))),
      code_(coding.kind, values_ * std::popcount(mask), coding.corrects) {}

// NOLINTNEXTLINE(misc-no-recursion): the guarded tensor is not one of check bits
Guard::Words Guard::storedWords(std::int64_t codeword) const {
  Words words;  // only a codeword's are ever read
  for (int value = 0; value < values_; ++value) {
    const std::int64_t element = codeword * values_ + value;
    words[value] = element < tensor_.words() ? tensor_.wordAt(element) : 0;
  }
  return words;
}

std::uint64_t Guard::gather(const Words& words) const {
  std::uint64_t data = 0;
  for (int value = 0, next = 0; value < values_; ++value) {
    for (const int position : positions_) data |= std::uint64_t{words[value] >> position & 1} << next++;
  }
  return data;
}

void Guard::toggle(Words& words, std::uint64_t bits) const {
  for (; bits != 0; bits &= bits - 1) {
    const auto bit = static_cast<std::size_t>(std::countr_zero(bits));
    words[bit / positions_.size()] ^= Word{1} << positions_[bit % positions_.size()];
  }
}

// NOLINTNEXTLINE(misc-no-recursion)
Word Guard::checkBit(std::uint32_t element) const {
  return code_.encode(gather(storedWords(element / code_.checkBits()))) >> element % code_.checkBits() & 1;
}

bool Guard::read(std::span<const Upset> inData, std::span<const Upset> inChecks, FaultSet& left) const {
  const auto leave = [&](std::int64_t element, Word before, Word after) {
    const auto own = static_cast<std::uint32_t>(element);
    if (after != before && element < tensor_.words())
      left.push_back(
          {static_cast<std::uint32_t>(tensor_.parameter()), own, before, after, tensor_.decode(own, after)});
  };
  if (code_.kind() == Code::Kind::Ideal) {
    for (const Upset& upset : inData) {
      if ((upset.bitsHit() & ~mask_) == 0) continue;
      const Word before = tensor_.wordAt(upset.element);
      leave(upset.element, before, (upset.appliedTo(before) & ~mask_) | (before & mask_));
    }
    return false;
  }
  bool isFlagged = false;
  const int checkBits = code_.checkBits();
  while (!inData.empty() || !inChecks.empty()) {
    constexpr auto none = std::numeric_limits<std::uint32_t>::max();
    const std::int64_t codeword = std::min(inData.empty() ? none : inData.front().element / values_,
                                           inChecks.empty() ? none : inChecks.front().element / checkBits);
    const Words stored = storedWords(codeword);
    std::uint64_t check = code_.encode(gather(stored));
    Words words;
    std::copy_n(stored.begin(), values_, words.begin());
    for (const Upset& upset : takeBefore(inData, (codeword + 1) * values_))
      words[upset.element % values_] = upset.appliedTo(words[upset.element % values_]);
    for (const Upset& upset : takeBefore(inChecks, (codeword + 1) * checkBits)) {
      const auto position = upset.element % checkBits;
      check = (check & ~(std::uint64_t{upset.clear & 1} << position)) ^ std::uint64_t{upset.toggle & 1}
                                                                            << position;
    }
    const std::uint64_t read = gather(words);
    const Code::Decoded decoded = code_.decode(read, check);
    toggle(words, read ^ decoded.data);
    const bool isDetected = decoded.verdict == Code::Verdict::Detected;
    isFlagged |= isDetected;
    const bool zeroes = isDetected && code_.kind() == Code::Kind::Parity;
    for (int value = 0; value < values_; ++value) {
      const std::int64_t element = codeword * values_ + value;
      leave(element, stored[value], zeroes ? tensor_.zeroAt(element) : words[value]);
    }
  }
  return isFlagged;
}

}  // namespace seula
