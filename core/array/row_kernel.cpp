#include "core/array/row_kernel.h"

#include <array>
#include <utility>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/array/row_kernel.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace seula::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, mostLanes> integers;
constexpr hn::CappedTag<float, mostLanes> reals;
using Integers = hn::Vec<decltype(integers)>;
using Reals = hn::Vec<decltype(reals)>;
using Lanes = hn::Mask<decltype(reals)>;

HWY_INLINE Integers counted(Integers counts, Lanes lanes) {
  return hn::MaskedAddOr(counts, hn::RebindMask(integers, lanes), counts, hn::Set(integers, 1));
}

/// The bits settle one after another, from the lowest up to the highest that changes. After `share` of the
/// delay, the others still hold what they held before.
HWY_INLINE Integers latchedEarly(Integers sums, Integers before, Reals share) {
  const Integers toggled = hn::Xor(sums, before);
  const Integers width =
      hn::ZeroIfNegative(hn::Sub(hn::Set(integers, sumBits), hn::LeadingZeroCount(toggled)));
  const Integers settled = hn::ConvertInRangeTo(integers, hn::Mul(hn::ConvertTo(reals, width), share));
  const Integers stale = hn::Shl(hn::Set(integers, -1 << sumShift), settled);
  return hn::Xor(sums, hn::And(toggled, stale));
}

/// A boosted row watches for what would have been late without its boost.
template <bool IsBoosted>
HWY_INLINE Lanes warningsOf(Reals plain, Reals arrival, Lanes detected, Reals warning) {
  return IsBoosted ? hn::Gt(plain, warning) : hn::And(detected, hn::Gt(arrival, warning));
}

/// One cycle of a row. Returns whether a result came so late that the row should be boosted.
template <Mitigation Chosen, bool ActivationStays, bool IsBoosted>
HWY_INLINE bool runCycle(const Stretch stretch, const TileRow row, std::int32_t activation,
                         Integers& undetected) {
  constexpr bool forwards = Chosen == Mitigation::Mrff || Chosen == Mitigation::Boost;
  const Reals period = hn::Set(reals, 1);
  const Reals deadline = hn::Set(reals, Chosen == Mitigation::None ? 1 : 1 + stretch.window);
  const Reals warning = hn::Set(reals, 1 + stretch.window / 2);
  const Integers shifted = hn::Set(integers, activation << sumShift);
  const float* const delays =
      stretch.delays + (ActivationStays ? 0 : DelayClass{operandWidth(activation)}.number());
  Lanes warned = hn::MaskFalse(reals);
  for (std::int64_t column = 0; column < stretch.columns; column += hn::Lanes(integers)) {
    const Integers incoming = hn::Load(integers, stretch.sums + column);
    const Integers product = hn::Mul(hn::Load(integers, row.weights + column), shifted);
    const Integers before = hn::Load(integers, row.settled + column);
    Integers sums = hn::Add(incoming, product);
    hn::Store(sums, integers, row.settled + column);

    Integers classes = hn::LeadingZeroCount(hn::Not(hn::Xor(incoming, product)));
    Reals share;
    if constexpr (ActivationStays) {
      share = hn::IfThenZeroElse(hn::RebindMask(reals, hn::Eq(sums, before)),
                                 hn::GatherIndex(reals, delays, classes));
    } else {
      classes = hn::Add(classes, hn::Load(integers, row.weightClasses + column));
      share = hn::GatherIndex(reals, delays, classes);
    }
    const Reals plain = hn::Mul(share, hn::Load(reals, row.slowness + column));
    Reals delay = IsBoosted ? hn::Mul(share, hn::Load(reals, row.boostedSlowness + column)) : plain;
    const Reals borrowed =
        Chosen == Mitigation::None ? hn::Zero(reals) : hn::Load(reals, stretch.borrowed + column);
    if constexpr (Chosen == Mitigation::TeDrop) {
      const Lanes dropped = hn::Gt(borrowed, hn::Zero(reals));
      sums = hn::IfThenElse(hn::RebindMask(integers, dropped), incoming, sums);
      delay = hn::IfThenZeroElse(dropped, delay);
    }
    const Reals arrival = forwards ? hn::Add(delay, borrowed) : delay;
    const Lanes late = hn::Gt(arrival, period);
    const Lanes missed = hn::Gt(arrival, deadline);
    const Lanes detected = hn::AndNot(missed, late);
    hn::Store(counted(hn::Load(integers, row.lateResults + column), late), integers,
              row.lateResults + column);
    if constexpr (Chosen != Mitigation::None)
      hn::Store(hn::IfThenElseZero(detected, hn::Sub(arrival, period)), reals, stretch.borrowed + column);
    warned = hn::Or(warned, warningsOf<IsBoosted>(plain, arrival, detected, warning));
    // Without mitigation misses are common at most clocks, and a branch would often be mispredicted.
    if (Chosen == Mitigation::None || !hn::AllFalse(reals, missed)) {
      undetected = counted(undetected, missed);
      const Reals available = forwards ? hn::Sub(period, borrowed) : period;
      const Integers latched = latchedEarly(sums, before, hn::Div(available, hn::Max(delay, period)));
      sums = hn::IfThenElse(hn::RebindMask(integers, missed), latched, sums);
    }
    hn::Store(sums, integers, stretch.sums + column);
  }
  return Chosen == Mitigation::Boost && !hn::AllFalse(reals, warned);
}

template <Mitigation Chosen, bool IsBoosted>
HWY_INLINE bool runCycle(const Stretch& stretch, const TileRow& row, std::int32_t activation,
                         Integers& undetected) {
  return activation == row.activationBefore
             ? runCycle<Chosen, true, IsBoosted>(stretch, row, activation, undetected)
             : runCycle<Chosen, false, IsBoosted>(stretch, row, activation, undetected);
}

template <Mitigation Chosen>
void passRowWith(Stretch stretch, TileRow& stored, const std::int8_t* activations, std::int64_t stride) {
  TileRow row = stored;  // a copy stays in registers
  Integers undetected = hn::Zero(integers);
  for (std::int64_t cycle = 0; cycle < stretch.cycles; ++cycle) {
    const std::int32_t activation = activations[cycle * stride];  // NOLINT(bugprone-signed-char-misuse)
    bool warned = false;
    if (Chosen == Mitigation::Boost && row.boostLeft > 0) {
      warned = runCycle<Chosen, true>(stretch, row, activation, undetected);
      --row.boostLeft;
      ++row.boostedCycles;
    } else {
      warned = runCycle<Chosen, false>(stretch, row, activation, undetected);
    }
    if (warned) row.boostLeft = stretch.boostCycles;
    row.activationBefore = activation;
    stretch.sums += stretch.columns;
    stretch.borrowed += stretch.columns;
  }
  row.undetected += hn::ReduceSum(integers, undetected);
  stored = row;
}

void passRowHere(const Stretch& stretch, TileRow& row, const std::int8_t* activations, std::int64_t stride) {
  using enum Mitigation;
  constexpr std::array byMitigation{passRowWith<None>, passRowWith<TeDrop>, passRowWith<Mrff>,
                                    passRowWith<Boost>};
  byMitigation.at(std::to_underlying(stretch.mitigation))(stretch, row, activations, stride);
}

}  // namespace
}  // namespace seula::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seula {

HWY_EXPORT(passRowHere);

void passRow(const Stretch& stretch, TileRow& row, const std::int8_t* activations, std::int64_t stride) {
  HWY_DYNAMIC_DISPATCH(passRowHere)(stretch, row, activations, stride);
}

}  // namespace seula
#endif
