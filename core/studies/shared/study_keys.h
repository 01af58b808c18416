#pragma once

#include "core/campaign/settings.h"

namespace seula {

inline Key confidenceKey() {
  return {.name = "study.confidence",
          .type = Key::Type::Number,
          .fallback = 0.95,
          .least = 0.5,
          .most = 0.999999};
}

/// The accuracy that may be lost.
inline Key lossKey() {
  return {.name = "study.loss", .type = Key::Type::Number, .fallback = 0.01, .least = 0, .most = 1};
}

}  // namespace seula
