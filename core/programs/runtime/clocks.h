#pragma once

#include <cstdint>

namespace seula {

/// The program's clocks are made up, since a trial goes on long after its run began. They start at a time and
/// tick with each reading, both of which follow from `setting` alone.
void setClocks(std::int64_t setting);

/// In nanoseconds.
std::int64_t realTime();

}  // namespace seula
