#pragma once

#include <cstdint>

namespace seula {

/// The bytes that this process may use: the least of the machine's, its control group's, its resource limits
/// and SEULA_MEMORY_MIB.
std::int64_t usableMemory();
/// Throws Error if there are not so many. A double cannot wrap around.
void requireMemory(double bytes);

}  // namespace seula
