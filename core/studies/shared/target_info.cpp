#include "core/studies/shared/target_info.h"

#include "core/faults/stored_tensor.h"
#include "core/results/masks.h"
#include "core/support/messages.h"

namespace seula {

int TargetInfo::bits() const { return NumberFormat(format).bits(); }

bool TargetInfo::isCheck() const { return format == NumberFormat::checkBit; }

bool TargetInfo::isCheckOf(const TargetInfo& other) const {
  return isCheck() && name == other.name + std::string(checkSuffix);
}

QString TargetInfo::indexText(std::int64_t element) const {
  return asText("(" + shapeText(unravel(element, shape), ", ") + (shape.size() == 1 ? ",)" : ")"));
}

QString TargetInfo::wordText(Word word) const { return hexText(word, bits()); }

}  // namespace seula
