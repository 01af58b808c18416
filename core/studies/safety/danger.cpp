#include "core/studies/safety/danger.h"

#include "core/results/wording.h"
#include "core/studies/shared/study_keys.h"
#include "core/support/messages.h"

namespace seula {

std::vector<Key> Danger::keys() {
  return {{.name = "study.danger", .fallback = "any", .choices = {"any", "confusions", "loss"}},
          {.name = "study.confusions", .type = Key::Type::Texts},
          lossKey()};
}

Danger::Danger(const Settings& settings, const std::vector<std::string>& classNames) {
  const QStringList entries = settings.texts("study.confusions");
  if ((settings.text("study.danger") == "confusions") == entries.isEmpty())
    fail(Text::tr("danger = \"confusions\" and study.confusions go together. Give both, or neither."));
  QStringList names;
  for (const std::string& name : classNames) names << asText(name);
  const auto classOf = [&](const QString& text) -> std::int64_t {
    if (names.count(text) > 1)
      fail(Text::tr("Several classes are named \"%1\". Give the number of one."), text);
    if (names.contains(text)) return names.indexOf(text);
    if (text == "*") return anyClass;
    bool isNumber = false;
    const std::int64_t number = text.toLongLong(&isNumber);
    if (!isNumber || number < 0 || number >= names.size())
      fail(Text::tr("\"%1\" in study.confusions is no class.%2"), text, suggestion(text, names));
    return number;
  };
  for (const QString& entry : entries) {
    const QStringList sides = entry.split("->");
    if (sides.size() != 2)
      fail(Text::tr("\"%1\" is no confusion. Write it as stop -> go, with * for any class."), entry);
    const auto& [from, to] =
        confusions_.emplace_back(classOf(sides[0].trimmed()), classOf(sides[1].trimmed()));
    if (from == to && from != anyClass) fail(Text::tr("\"%1\" confuses a class with itself."), entry);
  }
  if (confusions_.empty()) confusions_.emplace_back(anyClass, anyClass);
}

bool Danger::includes(const Answer& answer) const {
  if (!isFailure(answer.outcome)) return false;
  const auto matches = [](std::int64_t wanted, std::span<const float> logits) {
    return wanted == anyClass || std::cmp_equal(wanted, top1(logits));
  };
  return std::ranges::any_of(confusions_, [&](const auto& confusion) {
    return matches(confusion.first, answer.faultFree) &&
           (isNonFinite(answer.outcome) || matches(confusion.second, answer.faulty));
  });
}

QString Danger::wording(const Settings& settings) {
  const QString danger = settings.text("study.danger");
  if (danger == "loss")
    return filled(Text::tr("an accuracy loss of more than %1"), pointsText(settings.number("study.loss")));
  return danger == "any"
             ? Text::tr("any changed answer")
             : filled(Text::tr("any of the confusions %1"), settings.texts("study.confusions").join("; "));
}

}  // namespace seula
