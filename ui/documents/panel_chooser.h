#pragma once

#include <QWidget>

#include "ui/workbench/workbench.h"

class QCheckBox;
class QComboBox;
class QListWidget;
class QSpinBox;

namespace seula {

/// The other campaigns that lie over a figure, and the figures that stand beside it.
class PanelChooser : public QWidget {
  Q_OBJECT

 public:
  PanelChooser(Workbench& workbench, CampaignId own, bool offersOverlays);

  void show(const FigureStyle& style);
  void addTo(FigureStyle& style) const;

 Q_SIGNALS:
  void changed();
  void failed(const QString& message);

 private:
  void listCampaigns(const std::vector<CampaignRecord>& records);
  void listFigures();
  void listChosen();
  void change(const std::function<void()>& edit);

  Workbench& workbench_;
  CampaignId own_;
  QString ownKind_;
  std::vector<CampaignId> overlays_;
  std::vector<FigureStyle::Panel> panels_;
  QComboBox* campaign_;
  QComboBox* figure_;
  QWidget* overlay_;
  QListWidget* chosen_;  // the overlays, and then the panels
  QSpinBox* columns_;
  QCheckBox* shared_;
};

}  // namespace seula
