#pragma once

#include "ui/pages/study_tool.h"

class QComboBox;
class QDoubleSpinBox;

namespace seula {

/// Chooses a detector's threshold, by a preset or as a score, and leads on to a sweep with it.
class ThresholdBar final : public StudyTool {
  Q_OBJECT

 public:
  explicit ThresholdBar(Workbench& workbench);

  void choose(Threshold threshold);
  void reset() override { chosen_.reset(); }
  void adjust(CampaignView& view) override;
  void addTo(ExportChoice& choice) const override { choice.threshold = chosen_; }

 private:
  QComboBox* presetBox_;
  QDoubleSpinBox* score_;
  QWidget* sweep_;
  std::vector<Threshold> presets_;
  std::optional<Threshold> chosen_;
  Settings ofSweep_;
};

}  // namespace seula
