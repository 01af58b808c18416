#pragma once

#include "core/array/systolic_array.h"

namespace seula {

/// Rows are padded to a multiple of this, with MACs that have no weight and no delay.
constexpr std::int64_t mostLanes = 16;
/// Sums are kept in the top bits of 32, where they wrap as the hardware's do.
constexpr int sumShift = 32 - sumBits;

/// The MACs of one row while a tile is loaded. The pointers have an aligned number for each padded column.
struct TileRow {
  const std::int32_t* weights = nullptr;
  const std::int32_t* weightClasses = nullptr;  // their part of DelayClass::number()
  const float* slowness = nullptr;
  const float* boostedSlowness = nullptr;
  std::int32_t* settled = nullptr;  // each MAC's result of the cycle before, once it had settled
  std::int32_t* lateResults = nullptr;
  std::int32_t activationBefore = 0;
  int boostLeft = 0;  // cycles
  std::int64_t boostedCycles = 0;
  std::int64_t undetected = 0;
};

/// Some consecutive cycles on their way down the array.
struct Stretch {
  std::int64_t cycles = 0;
  std::int64_t columns = 0;       // padded
  std::int32_t* sums = nullptr;   // [cycles, columns]
  float* borrowed = nullptr;      // likewise: the time that the MAC above took from the next one
  const float* delays = nullptr;  // DelayTable::shares()
  Mitigation mitigation = Mitigation::None;
  float window = 0;
  int boostCycles = 0;
};

/// Passes the stretch through a row, which gets every `stride`th of the activations. It runs on the widest
/// vectors that the processor has, with the same results on all.
void passRow(const Stretch& stretch, TileRow& row, const std::int8_t* activations, std::int64_t stride);

}  // namespace seula
