#include "core/campaign/study_kind.h"

#include <algorithm>

#include "core/support/messages.h"

namespace seula {
namespace {

QString changeNotice(const QString& role) {
  if (role == "model") return Text::tr("The model %1 has changed since the campaign began.");
  if (role == "faults") return Text::tr("The fault list %1 has changed since the campaign began.");
  if (role == "masks") return Text::tr("The masks in %1 have changed since the campaign began.");
  if (role == "delays") return Text::tr("The delay table %1 has changed since the campaign began.");
  if (role == "sources" || role == "program")
    return Text::tr("The program %1, an input of it, or the compiler has changed since the campaign began.");
  if (role == "forest") return Text::tr("The forest %1 has changed since the campaign began.");
  if (role == "supervisor") return Text::tr("The supervisor of %1 has changed since the campaign began.");
  return Text::tr("The data set %1 has changed since the campaign began.");
}

}  // namespace

void InputLedger::note(const InputRecord& input) {
  const auto stored = std::ranges::find(stored_, input.role, &InputRecord::role);
  if (stored != stored_.end() && stored->hash != input.hash) {
    fail(Text::tr("%1 Its SHA-256 was %2 and is %3. Put the earlier file back, or start a new campaign."),
         filled(changeNotice(input.role), input.path), stored->hash.left(12), input.hash.left(12));
  }
  inputs_.push_back(input);
}

void InputLedger::caution(const QString& text) {
  if (!text.isEmpty()) cautions_ << text;
}

std::vector<Key> keysOf(const StudyKind& kind) {
  std::vector<Key> keys{{.name = "kind"},
                        {.name = "name"},
                        {.name = "shard"},
                        {.name = "seed", .type = Key::Type::Integer, .fallback = 1, .least = 0}};
  keys.append_range(kind.keys);
  return keys;
}

const StudyKind& kindNamed(StudyKinds kinds, QStringView name) {
  QStringList names;
  for (const StudyKind& kind : kinds) {
    if (name.trimmed().compare(kind.name, Qt::CaseInsensitive) == 0) return kind;
    names << kind.name;
  }
  fail(Text::tr("There is no kind of campaign \"%1\".%2"), name.toString(),
       suggestion(name.toString(), names));
}

}  // namespace seula
