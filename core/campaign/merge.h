#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// Joins the shards in the databases `files` into a new campaign of `database`, and gives its number. It
/// needs neither the model nor the data. Throws, and stores nothing, unless they are all the shards of one
/// campaign.
CampaignId mergeShards(const QStringList& files, const QString& database, StudyKinds kinds);

}  // namespace seula
