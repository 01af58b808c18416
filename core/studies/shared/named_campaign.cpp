#include "core/studies/shared/named_campaign.h"

#include "core/campaign/campaign_file.h"
#include "core/campaign/shard.h"
#include "core/support/messages.h"

namespace seula {

QString modelHashIn(const std::vector<InputRecord>& inputs) {
  return std::ranges::find(inputs, QString("model"), &InputRecord::role)->hash;
}

NamedCampaign::NamedCampaign(const Settings& settings, const QString& key, const QString& database,
                             StudyKinds kinds)
    : key_(key),
      store_(aboutFile(key, [&] { return Store(database, Store::Mode::Existing); })),
      record_(aboutFile(key, [&] { return store_.record(settings.integer(key)); })),
      stored_{store_, record_.id} {
  QStringList names;
  for (const StudyKind& kind : kinds) names << kind.name;
  if (!names.contains(record_.kind))
    fail(Text::tr("%1 names campaign %2, whose kind is %3. It takes: %4."), key, record_.id, record_.kind,
         names.join(", "));
  if (record_.status != Status::Finished)
    fail(Text::tr("%1 names campaign %2, which has not finished. Resume it first."), key, record_.id);
  stored_.settings = parseSettings(record_.settings, QDir::root(), kinds);
  stored_.state = store_.checkpoint(record_.id).state;
  if (Shard::of(stored_.settings).count > 1)
    fail(Text::tr("%1 names campaign %2, which is a shard. Merge the shards first."), key, record_.id);
}

void NamedCampaign::checkModel(const InputLedger& ledger) const {
  if (modelHashIn(record_.inputs) != modelHashIn(ledger.inputs()))
    fail(Text::tr("%1 names campaign %2, which ran on another model. Run one for this model."), key_,
         record_.id);
}

}  // namespace seula
