#pragma once

#include "core/studies/shared/flips.h"

namespace seula {

struct FaultList {
  std::vector<Flip> flips;                 // numbered in the list's order
  std::vector<std::vector<Upset>> upsets;  // by number; empty for a list without masks

  std::vector<Upset> upsetsOf(const Flip& flip) const;
};

/// Reads a CSV list. Errors name the line.
FaultList parseFaultList(const QString& text, const TargetMemory& memory, std::int64_t samples);

}  // namespace seula
