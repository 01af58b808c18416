#pragma once

#include <QString>

#include "core/faults/fault.h"
#include "core/graph/shape.h"

namespace seula {

/// What a campaign remembers of a tensor that faults hit, so that its results need no model.
struct TargetInfo {
  std::string name;
  std::uint32_t parameter = 0;  // what Fault::parameter says
  Shape shape;
  std::string format;
  bool isTransient = false;

  int bits() const;
  /// Whether it holds the check bits of another, or of this very one.
  bool isCheck() const;
  bool isCheckOf(const TargetInfo& other) const;
  /// "(3, 0, 2, 1)", as Python writes a position.
  QString indexText(std::int64_t element) const;
  /// "0x3F80"
  QString wordText(Word word) const;
};

}  // namespace seula
