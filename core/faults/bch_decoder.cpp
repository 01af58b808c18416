#include "core/faults/bch_decoder.h"

#include <array>
#include <bit>
#include <set>

#include "core/faults/code.h"

namespace seula {
namespace {

// Primitive polynomials, by degree.
constexpr std::array fieldPolynomials{0, 0, 0b111, 0b1011, 0b10011, 0b100101, 0b1000011, 0b10000011};

/// Coefficients in the field, from the lowest.
using Polynomial = std::array<int, 2 * Code::mostCorrected + 1>;

}  // namespace

BchDecoder::BchDecoder(int dataBits, int corrects) : dataBits_(dataBits), corrects_(corrects) {
  for (int degree = 2; dataBits + checkBits_ > order_; ++degree) {
    buildField(degree);
    buildGenerator();
  }
}

void BchDecoder::buildField(int degree) {
  order_ = (1 << degree) - 1;
  powers_.clear();
  logarithms_.assign(order_ + 1, 0);
  for (int exponent = 0, element = 1; exponent < order_; ++exponent) {
    powers_.push_back(element);
    logarithms_[element] = exponent;
    element <<= 1;
    if (element > order_) element ^= fieldPolynomials.at(degree);
  }
}

// Its roots are the first 2t powers and their conjugates, which makes its coefficients 0 or 1.
void BchDecoder::buildGenerator() {
  std::set<int> roots;
  for (int first = 1; first <= 2 * corrects_; ++first) {
    for (int exponent = first % order_; roots.insert(exponent).second;) exponent = 2 * exponent % order_;
  }
  std::vector product{1};
  for (const int root : roots) {
    product.insert(product.begin(), 0);
    for (std::size_t term = 0; term + 1 < product.size(); ++term)
      product[term] ^= times(product[term + 1], power(root));
  }
  checkBits_ = static_cast<int>(roots.size());
  generator_ = 0;
  for (std::size_t term = 0; term < product.size(); ++term)
    generator_ |= static_cast<std::uint64_t>(product[term]) << term;
}

int BchDecoder::times(int one, int other) const {
  return one == 0 || other == 0 ? 0 : power(logarithms_[one] + logarithms_[other]);
}

std::vector<std::uint64_t> BchDecoder::columns() const {
  std::vector<std::uint64_t> columns;
  for (std::uint64_t remainder = std::uint64_t{1} << (checkBits_ - 1); std::ssize(columns) < dataBits_;) {
    remainder <<= 1;
    if ((remainder >> checkBits_ & 1) != 0) remainder ^= generator_;
    columns.push_back(remainder);
  }
  return columns;
}

std::optional<std::uint64_t> BchDecoder::dataErrors(std::uint64_t remainder) const {
  Polynomial syndromes{};
  for (; remainder != 0; remainder &= remainder - 1) {
    for (int root = 0; root < 2 * corrects_; ++root)
      syndromes[root] ^= power((root + 1) * std::countr_zero(remainder));
  }
  // Berlekamp and Massey: the shortest recurrence that gives the syndromes.
  Polynomial locator{1};
  Polynomial earlier{1};
  int errors = 0;
  for (int step = 0, shift = 1, earlierGap = 1; step < 2 * corrects_; ++step, ++shift) {
    int gap = 0;
    for (int term = 0; term <= errors; ++term) gap ^= times(locator[term], syndromes[step - term]);
    if (gap == 0) continue;
    const Polynomial before = locator;
    const int factor = times(gap, power(order_ - logarithms_[earlierGap]));
    for (int term = shift; term <= 2 * corrects_; ++term)
      locator[term] ^= times(factor, earlier[term - shift]);
    if (2 * errors > step) continue;
    errors = step + 1 - errors;
    earlier = before;
    earlierGap = gap;
    shift = 0;
  }
  if (errors > corrects_) return std::nullopt;

  // Chien: its roots are the inverses of the wrong positions.
  std::uint64_t wrong = 0;
  int found = 0;
  for (int position = 0; position < checkBits_ + dataBits_; ++position) {
    int sum = 0;
    for (int term = 0; term <= errors; ++term) sum ^= times(locator[term], power(term * (order_ - position)));
    if (sum != 0) continue;
    ++found;
    if (position >= checkBits_) wrong |= std::uint64_t{1} << (position - checkBits_);
  }
  return found == errors ? std::optional(wrong) : std::nullopt;
}

}  // namespace seula
