#include "core/campaign/threshold_keys.h"

#include "core/support/messages.h"

namespace seula {
namespace {

constexpr const char* scoreKey = "study.threshold";
constexpr const char* falseAlarmsKey = "study.false_alarms";

}  // namespace

std::vector<Key> thresholdKeys() {
  return {{.name = falseAlarmsKey, .type = Key::Type::Number, .least = 0, .most = 1},
          {.name = scoreKey, .type = Key::Type::Number, .least = -1e6, .most = 1e6}};
}

std::optional<Threshold> thresholdIn(const Settings& settings) {
  if (settings.has(scoreKey) && settings.has(falseAlarmsKey))
    fail(Text::tr("%1 and %2 both set the threshold. Leave one of them out."), scoreKey, falseAlarmsKey);
  if (settings.has(scoreKey)) return Threshold{Threshold::Kind::Score, settings.number(scoreKey)};
  if (!settings.has(falseAlarmsKey)) return std::nullopt;
  return Threshold{Threshold::Kind::FalseAlarms, settings.number(falseAlarmsKey)};
}

void setThreshold(Settings& settings, Threshold threshold) {
  const bool isScore = threshold.kind == Threshold::Kind::Score;
  settings.set(isScore ? scoreKey : falseAlarmsKey, threshold.value);
  settings.set(isScore ? falseAlarmsKey : scoreKey, {});
}

}  // namespace seula
