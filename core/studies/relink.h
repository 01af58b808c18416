#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// Points a stored campaign to inputs that have moved. Each of `places` is one of them or a folder that holds
/// some, under any name. An input is taken only if it has the stored hash. Throws, and changes nothing, if
/// one is not found.
void relink(const QString& database, CampaignId id, const QStringList& places);

}  // namespace seula
