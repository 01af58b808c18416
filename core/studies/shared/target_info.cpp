#include "core/studies/shared/target_info.h"

#include <format>

#include "core/faults/number_format.h"
#include "core/support/messages.h"

namespace seula {

int TargetInfo::bits() const { return NumberFormat(format).bits(); }

QString TargetInfo::indexText(std::int64_t element) const {
  return asText("(" + shapeText(unravel(element, shape), ", ") + (shape.size() == 1 ? ",)" : ")"));
}

QString TargetInfo::wordText(Word word) const {
  return asText(std::format("0x{:0{}X}", word, divideUp(bits(), 4)));
}

}  // namespace seula
