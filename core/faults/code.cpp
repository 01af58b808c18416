#include "core/faults/code.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/faults/bch_decoder.h"

namespace seula {
namespace {

using Columns = std::vector<std::uint64_t>;

/// The first numbers that can tell a data bit from every other bit: with `odd`, also from any two of them.
Columns distinctColumns(int dataBits, bool odd) {
  Columns columns;
  for (std::uint64_t column = 3; std::cmp_less(columns.size(), dataBits); ++column) {
    if (std::popcount(column) > 1 && (!odd || std::popcount(column) % 2 == 1)) columns.push_back(column);
  }
  return columns;
}

}  // namespace

Code::Code(Kind kind, int dataBits, int corrects)
    : kind_(kind), columns_(dataBits, kind == Kind::Parity ? 1 : 0) {
  if (kind == Kind::Hamming || kind == Kind::SecDed)
    columns_ = distinctColumns(dataBits, kind == Kind::SecDed);
  if (kind == Kind::Parity) corrects_ = 0;
  if (kind == Kind::Bch) {
    corrects_ = corrects;
    bch_ = std::make_shared<BchDecoder>(dataBits, corrects);
    columns_ = bch_->columns();
  }
  for (int bit = 0; kind == Kind::Tmr && bit < dataBits; ++bit)
    columns_[bit] = (std::uint64_t{1} << dataBits | 1) << bit;
  checkBits_ = std::bit_width(std::ranges::max(columns_));
}

std::uint64_t Code::encode(std::uint64_t data) const {
  std::uint64_t check = 0;
  for (; data != 0; data &= data - 1) check ^= columns_[std::countr_zero(data)];
  return check;
}

Code::Decoded Code::decode(std::uint64_t data, std::uint64_t check) const {
  const std::uint64_t syndrome = encode(data) ^ check;
  if (syndrome == 0) return {data, Verdict::Clean};
  if (kind_ == Kind::Parity) return {data, Verdict::Detected};
  // A bit is outvoted where both copies disagree with it.
  if (kind_ == Kind::Tmr) return {data ^ (syndrome & syndrome >> columns_.size()), Verdict::Corrected};
  if (kind_ == Kind::Bch) {
    const std::optional<std::uint64_t> errors = bch_->dataErrors(syndrome);
    return {data ^ errors.value_or(0), errors ? Verdict::Corrected : Verdict::Detected};
  }
  if (std::has_single_bit(syndrome)) return {data, Verdict::Corrected};  // a check bit
  const auto column = std::ranges::lower_bound(columns_, syndrome);
  if (column == columns_.end() || *column != syndrome) return {data, Verdict::Detected};
  return {data ^ std::uint64_t{1} << (column - columns_.begin()), Verdict::Corrected};
}

}  // namespace seula
