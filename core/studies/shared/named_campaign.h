#pragma once

#include "core/campaign/study_kind.h"
#include "core/store/store.h"

namespace seula {

QString modelHashIn(const std::vector<InputRecord>& inputs);

/// The finished campaign whose number a key holds.
class NamedCampaign {
 public:
  /// Throws if it is missing, unfinished, or of none of the kinds.
  NamedCampaign(const Settings& settings, const QString& key, const QString& database, StudyKinds kinds);

  const CampaignRecord& record() const { return record_; }
  const StoredCampaign& stored() const { return stored_; }
  /// Throws unless it ran on the model that the ledger has.
  void checkModel(const InputLedger& ledger) const;

 private:
  QString key_;
  Store store_;
  CampaignRecord record_;
  StoredCampaign stored_;
};

}  // namespace seula
