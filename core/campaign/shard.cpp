#include "core/campaign/shard.h"

#include <QRegularExpression>

#include "core/support/messages.h"

namespace seula {

std::optional<Shard> Shard::parse(const QString& text) {
  const QRegularExpressionMatch match =
      QRegularExpression(R"(^\s*(\d{1,9})\s*/\s*(\d{1,9})\s*$)").match(text);
  const Shard shard{match.captured(1).toLongLong(), match.captured(2).toLongLong()};
  return shard.index < shard.count && shard.count <= most ? std::optional(shard) : std::nullopt;
}

Shard Shard::of(const Settings& settings) {
  if (!settings.has("shard")) return {};
  const std::optional<Shard> shard = parse(settings.text("shard"));
  if (!shard) {
    fail(Text::tr("\"%1\" is no shard. Write I/N, with I from 0 to N - 1 and N at most %2."),
         settings.text("shard"), most);
  }
  return *shard;
}

void checkShardable(const Settings& settings, StudyKinds kinds) {
  if (!kindNamed(kinds, settings.text("kind")).addShard) {
    QStringList shardable;
    for (const StudyKind& kind : kinds) {
      if (kind.addShard) shardable << kind.name;
    }
    fail(Text::tr("A %1 campaign builds on its own results as it goes, and cannot be cut into shards. These "
                  "kinds can: %2."),
         settings.text("kind"), shardable.join(", "));
  }
  if (settings.has("study.margin"))
    fail(Text::tr(
        "Shards cannot agree when a margin is reached. Set study.trials, and leave study.margin out."));
}

}  // namespace seula
