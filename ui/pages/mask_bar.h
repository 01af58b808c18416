#pragma once

#include "ui/pages/study_tool.h"

class QComboBox;
class QPushButton;

namespace seula {

/// Chooses whose masks the grid shows, keeps the user's edits, and leads on to other campaigns with them.
class MaskBar final : public StudyTool {
  Q_OBJECT

 public:
  explicit MaskBar(Workbench& workbench);

  /// A cell of the grid.
  void toggle(int row, int column);
  void reset() override { shown_.reset(); }
  void adjust(CampaignView& view) override;
  void addTo(ExportChoice& choice) const override { choice.masks = shown_; }

 private:
  QVariant listed() const;
  void evaluate();
  void attachTo(const QString& kind);

  Workbench& workbench_;
  QComboBox* schemes_;
  QPushButton* evaluate_;
  Settings settings_;  // of the campaign
  QString name_;
  MaskChoice choice_;
  std::optional<SchemeMasks> shown_;
};

}  // namespace seula
