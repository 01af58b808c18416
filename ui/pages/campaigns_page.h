#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/workbench/workbench.h"

class QLabel;

namespace seula {

class CampaignDetails;
class Notice;
class TableView;

/// The stored campaigns, newest first, with a search and the selected one's details.
class CampaignsPage : public QWidget {
  Q_OBJECT

 public:
  explicit CampaignsPage(Workbench& workbench);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QWidget* newCampaignButton();
  QWidget* reportButton();
  void refresh();
  void showRecords(const std::vector<CampaignRecord>& records);
  void showSelected();

  Workbench& workbench_;
  QLabel* summary_;
  Notice* notice_;
  TableView* table_;
  CampaignDetails* details_;
  std::vector<CampaignRecord> records_;
  QTimer poll_;  // a command may be writing to the same database
};

}  // namespace seula
