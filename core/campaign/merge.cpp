#include "core/campaign/merge.h"

#include <QStorageInfo>
#include <map>
#include <ranges>

#include "core/campaign/campaign_file.h"
#include "core/campaign/shard.h"
#include "core/store/connection.h"
#include "core/store/store.h"
#include "core/support/messages.h"

namespace seula {
namespace {

struct StoredShard {
  QString file;
  CampaignRecord record;
  Settings settings;
  Shard shard;
  QByteArray plan;
};

std::vector<StoredShard> shardsIn(const QString& file, StudyKinds kinds) {
  const Store store(file, Store::Mode::Existing);
  std::vector<StoredShard> found;
  const std::vector<CampaignRecord> records = store.list();
  for (const CampaignRecord& record : records) {
    const Settings settings = parseSettings(record.settings, QDir::root(), kinds);
    if (!settings.has("shard")) continue;
    StoredShard& added = found.emplace_back(file, record, settings, Shard::of(settings));
    store.visitAttachments(record.id, Shard::planName,
                           [&](const Attachment& plan) { added.plan = plan.bytes; });
  }
  // An empty one is of a shard that ended before it began, which is then named as missing.
  if (found.empty() && !records.empty())
    fail(Text::tr("%1: None of its campaigns is a shard. Shards come from \"seula run --shard I/N\"."), file);
  return found;
}

/// All that a shard's results depend on, by its name for the user. Files count by their content, not their
/// path.
QVariantMap identityOf(const StoredShard& stored, StudyKinds kinds) {
  QVariantMap identity = stored.settings.values();
  identity.remove("name");
  identity["shard"] = QVariant::fromValue<qlonglong>(stored.shard.count);
  for (const Key& key : kindNamed(kinds, stored.record.kind).keys) {
    if (key.type == Key::Type::Path ||
        (key.type == Key::Type::TextsOrPath && !stored.settings.text(key.name).isEmpty()))
      identity.remove(key.name);
  }
  for (const InputRecord& input : stored.record.inputs)
    identity[filled(Text::tr("the content of the %1"), input.role)] = input.hash;
  identity[Text::tr("Seula's version")] = stored.record.version;
  identity[Text::tr("the engine")] = stored.record.engine;
  return identity;
}

void checkAlike(const StoredShard& one, const StoredShard& other, StudyKinds kinds) {
  const QVariantMap first = identityOf(one, kinds);
  const QVariantMap second = identityOf(other, kinds);
  QStringList differences;
  for (const QString& name : first.keys() + second.keys()) {
    if (first.value(name) != second.value(name))
      differences << (name == "shard" ? Text::tr("the number of shards") : name);
  }
  if (differences.isEmpty() && one.plan != other.plan)
    differences << Text::tr("the device, or the names of the classes");
  differences.removeDuplicates();
  if (differences.isEmpty()) return;
  fail(Text::tr(
           "Campaign %1 of %2 and campaign %3 of %4 are shards of different campaigns. They differ in: %5."),
       one.record.id, one.file, other.record.id, other.file, differences.join(", "));
}

/// "0-2, 7"
QString rangesText(const std::vector<std::int64_t>& numbers) {
  QStringList ranges;
  for (const auto run : numbers | std::views::chunk_by([](auto one, auto next) { return next == one + 1; }))
    ranges << (run.size() > 2 ? filled("%1-%2", run.front(), run.back())
                              : (run | std::views::transform([](auto each) { return asText(each); }) |
                                 std::ranges::to<QStringList>())
                                    .join(", "));
  return ranges.join(", ");
}

/// One finished shard for each index, in their order.
std::vector<StoredShard> completeSet(const std::vector<StoredShard>& found) {
  std::map<std::int64_t, const StoredShard*> byIndex;
  for (const StoredShard& stored : found) {
    const StoredShard*& chosen = byIndex[stored.shard.index];
    if (!chosen || chosen->record.status != Status::Finished) chosen = &stored;
  }
  std::vector<StoredShard> set;
  std::vector<std::int64_t> missing;
  std::vector<std::int64_t> unfinished;
  const std::int64_t count = found.front().shard.count;
  for (std::int64_t index = 0; index < count; ++index) {
    if (!byIndex.contains(index)) {
      missing.push_back(index);
    } else if (byIndex[index]->record.status != Status::Finished) {
      unfinished.push_back(index);
    } else {
      set.push_back(*byIndex[index]);
    }
  }
  QStringList gaps{filled(Text::tr("Nothing was merged, since that takes all %1 shards."), count)};
  if (!missing.empty()) gaps << filled(Text::tr("Missing: %1."), rangesText(missing));
  if (!unfinished.empty())
    gaps << filled(Text::tr("Not finished, and to be resumed: %1."), rangesText(unfinished));
  if (gaps.size() > 1) throw UserError(gaps.join(' '));
  return set;
}

}  // namespace

CampaignId mergeShards(const QStringList& files, const QString& database, StudyKinds kinds) {
  std::vector<StoredShard> found;
  for (const QString& file : files) found.append_range(shardsIn(file, kinds));
  if (found.empty()) fail(Text::tr("These databases hold no shard."));
  for (const StoredShard& other : found) checkAlike(found.front(), other, kinds);
  const std::vector<StoredShard> set = completeSet(found);

  // Without a write-ahead log, the merge's reading would wait for its own writing.
  const auto isTarget = [&](const QString& file) { return QFileInfo(file) == QFileInfo(database); };
  if (std::ranges::any_of(files, isTarget) && isNetworkFileSystem(QStorageInfo(database).fileSystemType()))
    fail(Text::tr("%1: On a network file system, merge into another database than the shards' own."),
         database);

  CampaignRecord whole = set.front().record;
  Settings settings = set.front().settings;
  settings.set("shard", {});
  whole.settings = settingsText(settings);
  whole.name = settings.has("name") ? settings.text("name") : whole.kind;
  whole.created = QDateTime::currentDateTimeUtc();
  whole.seconds = 0;
  Checkpoint checkpoint;
  std::vector<Store::Source> sources;
  for (const StoredShard& stored : set) {
    const std::string state = Store(stored.file, Store::Mode::Existing).checkpoint(stored.record.id).state;
    checkpoint.state =
        sources.empty() ? state : kindNamed(kinds, whole.kind).addShard(checkpoint.state, state);
    whole.seconds += stored.record.seconds;
    sources.push_back({stored.file, stored.record.id});
  }
  Store(database, Store::Mode::CreateIfMissing).createFrom(sources, whole, checkpoint);
  return whole.id;
}

}  // namespace seula
