#include "core/engine/outcome.h"

#include <algorithm>
#include <cmath>

namespace seula {

std::size_t top1(std::span<const float> logits) {
  const auto nan = std::ranges::find_if(logits, [](float logit) { return std::isnan(logit); });
  return (nan != logits.end() ? nan : std::ranges::max_element(logits)) - logits.begin();
}

Outcome classify(std::span<const float> faultFree, std::span<const float> faulty) {
  if (std::ranges::equal(faultFree, faulty)) return Outcome::Masked;
  const bool changed = top1(faultFree) != top1(faulty);
  if (std::ranges::all_of(faulty, [](float logit) { return std::isfinite(logit); })) {
    return changed ? Outcome::Critical : Outcome::Benign;
  }
  return changed ? Outcome::NonFiniteChanged : Outcome::NonFinite;
}

}  // namespace seula
