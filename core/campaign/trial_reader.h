#pragma once

#include "core/store/records.h"

namespace seula {

/// Says what hit the stored trials of one campaign. It needs neither the model nor the data, and is safe to
/// share among threads.
class TrialReader {
 public:
  virtual ~TrialReader() = default;

  virtual std::vector<Upset> upsets(const FaultRow& row, std::int64_t sample) const = 0;
  /// A few words for a list.
  virtual QString describe(const FaultRow& row) const = 0;
};

}  // namespace seula
