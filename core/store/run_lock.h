#pragma once

#include <QFile>

#include "core/store/records.h"

namespace seula {

/// The right to run one campaign: a lock on byte number `id` of a file beside the database. The kernel ends
/// it with its holder, even a killed one, so it is never stale.
class RunLock {
 public:
  /// Throws UserError if the campaign is running, in this process or another.
  RunLock(const QString& database, CampaignId id);

  static bool isHeld(const QString& database, CampaignId id);

 private:
  QFile file_;
};

}  // namespace seula
