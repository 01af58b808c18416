#pragma once

#include <cstdint>
#include <span>

namespace seula {

/// A trial's logits against the fault-free ones. Databases hold these numbers.
enum class Outcome : std::uint8_t {
  Masked = 0,            // the same logits
  Benign = 1,            // the same top-1
  Critical = 2,          // another top-1
  NonFinite = 3,         // a NaN or Inf logit, and a blind argmax still gives the same class
  NonFiniteChanged = 4,  // the same, and it gives another
};

inline bool isFailure(Outcome outcome) { return outcome >= Outcome::Critical; }
inline bool isNonFinite(Outcome outcome) { return outcome >= Outcome::NonFinite; }
inline bool changesTop1(Outcome outcome) {
  return outcome == Outcome::Critical || outcome == Outcome::NonFiniteChanged;
}

/// As torch.argmax: the first NaN if there is one, else the first largest.
std::size_t top1(std::span<const float> logits);
Outcome classify(std::span<const float> faultFree, std::span<const float> faulty);

}  // namespace seula
