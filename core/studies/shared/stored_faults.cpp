#include "core/studies/shared/stored_faults.h"

#include <algorithm>

#include "core/faults/memory_layout.h"
#include "core/graph/layer_outputs.h"
#include "core/results/wording.h"
#include "core/support/messages.h"

namespace seula {

std::uint32_t StoredFaults::targetOf(const Fault& fault) const {
  return std::ranges::find(targets_, fault.parameter, &TargetInfo::parameter) - targets_.begin();
}

std::vector<Upset> StoredFaults::upsets(const FaultRow& row, std::int64_t /*sample*/) const {
  std::vector<Upset> upsets;
  for (const Fault& fault : row.faults)
    upsets.push_back(
        {.target = targetOf(fault), .element = fault.element, .toggle = fault.before ^ fault.after});
  return upsets;
}

QString StoredFaults::describe(const FaultRow& row) const {
  if (row.faults.size() != 1) return filled(Text::tr("%1 words"), countText(std::ssize(row.faults)));
  const Fault& fault = row.faults.front();
  const TargetInfo& target = targets_.at(targetOf(fault));
  const std::vector<int> bits = positionsOf(fault.before ^ fault.after);
  return filled(bits.size() == 1 ? Text::tr("%1 %2, bit %3") : Text::tr("%1 %2, %3 bits"),
                layerName(target.name), target.indexText(fault.element),
                bits.size() == 1 ? bits.front() : std::ssize(bits));
}

}  // namespace seula
