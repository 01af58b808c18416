#include "core/studies/instructions/instructions_state.h"

#include <ranges>

#include "core/support/messages.h"

namespace seula {

QString Variant::name() const { return method.empty() ? "original" : filled("%1-%2", method, budget); }

double InstructionsState::refined(int instruction) const {
  constexpr double trust = 4;  // the trials that a prediction is worth
  const OutcomeCounts& seen = refining[instruction];
  return (trust * predictions.front()[instruction] + static_cast<double>(seen.sdc())) /
         (trust + static_cast<double>(seen.trials()));
}

const Variant* InstructionsState::leading() const {
  for (const char* method : {"refined", "chains", "measured", "forest", "cart", "genetic", "random"}) {
    const auto last = std::ranges::find_last(variants, method, &Variant::method);
    if (!last.empty()) return &last.front();
  }
  return nullptr;
}

}  // namespace seula
