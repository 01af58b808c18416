#pragma once

#include <cstdint>
#include <vector>

namespace seula {

/// A stored number's bits, in the low end. Bit 0 is the least significant.
using Word = std::uint32_t;

/// What happens to one stored number, whatever it holds: it gets its noise, the bits `clear` become 0, and
/// then the bits `toggle` flip. A bit in both is thus stuck at 1.
struct Upset {
  std::uint32_t target = 0;   // position in TargetMemory::targets()
  std::uint32_t element = 0;  // row-major; in an activation, within its sample
  Word clear = 0;
  Word toggle = 0;
  float noise = 0;  // added to the value, in units of its tensor's root mean square

  Word bitsHit() const { return clear | toggle; }
  Word appliedTo(Word word) const { return (word & ~clear) ^ toggle; }
  bool operator==(const Upset&) const = default;
};

/// An upset that has landed: one word, addressed as the model file stores it.
struct Fault {
  std::uint32_t parameter =
      0;  // position in Graph::parameters; inputs, activations and check bits count on from there
  std::uint32_t element = 0;
  Word before = 0;
  Word after = 0;
  float value = 0;  // what `after` decodes to
};

/// The faults that are present together in a trial.
using FaultSet = std::vector<Fault>;

}  // namespace seula
