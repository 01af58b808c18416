#include "core/support/json_input.h"

#include "core/graph/memory.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr int mostLevels = 200;

// NOLINTNEXTLINE(misc-no-recursion): to mostLevels
void checkDepth(const nlohmann::json& value, int levels) {
  if (!value.is_structured()) return;
  if (levels > mostLevels) fail(Text::tr("The file is nested more than %1 levels deep."), mostLevels);
  for (const nlohmann::json& inner : value) checkDepth(inner, levels + 1);
}

}  // namespace

nlohmann::json parseJson(QByteArrayView bytes) {
  requireMemory(64 * static_cast<double>(bytes.size()));  // for the tree of a file of brackets
  nlohmann::json value = nlohmann::json::parse(bytes);
  checkDepth(value, 1);
  return value;
}

}  // namespace seula
