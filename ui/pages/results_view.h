#pragma once

#include <QMap>
#include <QScrollArea>

#include "ui/shell/workbench.h"

class QTabWidget;

namespace seula {

class FigureView;
class TableView;

/// A campaign's first figure, with its other figures and its tables for reading in tabs below.
class ResultsView : public QScrollArea {
  Q_OBJECT

 public:
  explicit ResultsView(Workbench& workbench);

  /// Updates in place while the campaign stays the same, so that zoom and tab stay.
  void setView(const CampaignView& view);

 Q_SIGNALS:
  void failed(const QString& message);

 private:
  void rebuild(const Results& results);
  FigureView* addFigure(const QString& name);
  TableView* addTable(const QString& name);

  Workbench& workbench_;
  CampaignId shown_ = 0;
  QMap<QString, FigureView*> figures_;
  QMap<QString, TableView*> tables_;
};

}  // namespace seula
