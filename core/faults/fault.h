#pragma once

#include <cstdint>
#include <vector>

namespace seula {

/// A stored number's bits, in the low end. Bit 0 is the least significant.
using Word = std::uint32_t;

/// One changed word of a parameter, addressed as the model file stores it.
struct Fault {
  std::uint32_t parameter = 0;  // position in Graph::parameters
  std::uint32_t element = 0;    // row-major
  Word before = 0;
  Word after = 0;
  float value = 0;  // what `after` decodes to
};

/// The faults that are present together in a trial.
using FaultSet = std::vector<Fault>;

}  // namespace seula
