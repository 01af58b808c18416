#pragma once

#include <QDialog>

#include "core/campaign/sheet.h"
#include "ui/workbench/workbench.h"

class QLabel;
class QPlainTextEdit;

namespace seula {

class FigureView;
class Notice;
class PaperForm;
class PanelChooser;

/// Where a figure in the window comes from.
struct FigureOrigin {
  CampaignId campaign = 0;  // 0 for one that is not stored
  ExportChoice choice;
  std::vector<CampaignId> overlays;
  QString finding;  // for one that is not stored

  Sheet sheetOf(const Campaigns& campaigns, const Figure& shown, const FigureStyle& style) const;
};

/// Answers the view's two Export actions. `done` gets any error's message.
void offerExports(FigureView& view, Workbench& workbench, const std::function<FigureOrigin()>& originOf,
                  const std::function<void(const QString&)>& done);

/// Styles a figure for paper, shows it at its true size, and saves or copies it. The style is then stored
/// with the campaign.
class FigureDialog : public QDialog {
  Q_OBJECT

 public:
  FigureDialog(Workbench& workbench, Figure figure, FigureOrigin origin, QWidget* parent);

 private:
  QLayout* buildButtons();
  FigureStyle chosenStyle() const;
  void load();
  void compose();
  void preview();
  /// Reports any error, and otherwise keeps the style.
  void deliver(const std::function<void(const Sheet&, const FigureStyle&)>& action, const QString& success);

  Workbench& workbench_;
  Figure figure_;
  FigureOrigin origin_;
  std::optional<Sheet> sheet_;
  PaperForm* paper_;
  PanelChooser* panels_;
  Notice* notice_;
  QLabel* picture_;
  QLabel* status_;
  QPlainTextEdit* caption_;
  QList<QWidget*> actions_;  // which need a sheet
};

}  // namespace seula
