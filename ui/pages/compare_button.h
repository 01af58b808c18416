#pragma once

#include <QPushButton>

#include "ui/workbench/workbench.h"

namespace seula {

/// A menu of the other stored campaigns of a kind, to lay over the one that is shown.
class CompareButton : public QPushButton {
  Q_OBJECT

 public:
  explicit CompareButton(Workbench& workbench);

  /// Another campaign starts without any.
  void setShown(const CampaignRecord& record);
  void setChosen(std::vector<CampaignView> views) {
    chosen_ = std::move(views);
    Q_EMIT chosenChanged();
  }
  const std::vector<CampaignView>& chosen() const { return chosen_; }

 Q_SIGNALS:
  void chosenChanged();
  void failed(const QString& message);

 private:
  void offer();
  void showMenu(const std::vector<CampaignRecord>& records);
  void choose(CampaignId id, bool wanted);

  Workbench& workbench_;
  CampaignRecord shown_;
  std::vector<CampaignView> chosen_;
};

}  // namespace seula
