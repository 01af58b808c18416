#pragma once

#include <QMap>
#include <QScrollArea>

#include "ui/documents/figure_dialog.h"

class QLabel;
class QTabWidget;

namespace seula {

class FigureView;
class ListingView;
class TableView;

/// The first figure of some results, with the other figures and the tables for reading in tabs below.
class ResultsView : public QScrollArea {
  Q_OBJECT

 public:
  explicit ResultsView(Workbench& workbench);

  /// Updates in place while the campaign stays the same, so that zoom and tab stay.
  void setResults(const Results& results, const FigureOrigin& origin);
  /// Opens this figure's tab and scrolls to it; without one, to the top.
  void raise(const QString& figure);

 Q_SIGNALS:
  void trialsClicked(const seula::TrialFilter& filter, const QString& place);
  void thresholdDragged(double score);
  void markClicked(int row, int column);
  void failed(const QString& message);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void rebuild(const Results& results);
  FigureView* addFigure(const QString& name);
  TableView* addTable(const QString& name);

  Workbench& workbench_;
  FigureOrigin origin_;
  QStringList names_;  // of the figures, in their order
  QMap<QString, FigureView*> figures_;
  QMap<QString, TableView*> tables_;
  ListingView* listing_ = nullptr;
  QTabWidget* tabs_ = nullptr;
  QLabel* assumptions_ = nullptr;
};

}  // namespace seula
