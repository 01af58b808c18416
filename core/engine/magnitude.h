#pragma once

#include <bit>
#include <cstdint>

namespace seula {

/// Without its sign, a float's bits sort as its magnitude does, with NaN on top.
inline std::int32_t magnitudeBits(float value) { return std::bit_cast<std::int32_t>(value) & 0x7FFFFFFF; }

}  // namespace seula
