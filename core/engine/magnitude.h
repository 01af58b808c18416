#pragma once

#include <bit>
#include <cstdint>

namespace seula {

// A layer's response to a change uses folded weights, which moves the point at which a sum overflows. Below
// this magnitude a fault-free layer would have to amplify a value 10^23 times for that to matter.
constexpr float moderateMagnitude = 1e15F;

/// Without its sign, a float's bits sort as its magnitude does, with NaN on top.
inline std::int32_t magnitudeBits(float value) { return std::bit_cast<std::int32_t>(value) & 0x7FFFFFFF; }

}  // namespace seula
