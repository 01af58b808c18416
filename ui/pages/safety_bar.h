#pragma once

#include "ui/pages/study_tool.h"

class QLabel;
class QPushButton;

namespace seula {

/// A safety campaign's figures at a glance, and the offer to run the faults that would decide it.
class SafetyBar final : public StudyTool {
  Q_OBJECT

 public:
  explicit SafetyBar(Workbench& workbench);

  void reset() override {}
  void adjust(CampaignView& view) override;
  void addTo(ExportChoice& /*choice*/) const override {}

 private:
  struct Tile {
    QString name;  // in the summary
    QLabel* value = nullptr;
    QLabel* interval = nullptr;
  };

  std::vector<Tile> tiles_;
  QPushButton* decide_;
  Settings deciding_;
};

}  // namespace seula
