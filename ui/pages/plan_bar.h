#pragma once

#include "ui/pages/study_tool.h"

class QComboBox;

namespace seula {

/// Chooses the plan whose instructions are ticked in a program's listing, and that is exported.
class PlanBar : public StudyTool {
  Q_OBJECT

 public:
  PlanBar();

  void reset() override;
  void adjust(CampaignView& view) override;
  void addTo(ExportChoice& choice) const override;

 private:
  QComboBox* plans_;
  QString chosen_;
};

}  // namespace seula
