#pragma once

#include <QMap>
#include <QScrollArea>

#include "ui/shell/workbench.h"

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

  /// Updates in place while `id`, such as a campaign's, stays the same, so that zoom and tab stay.
  void setResults(const Results& results, std::int64_t id);

 Q_SIGNALS:
  void trialsClicked(const seula::TrialFilter& filter, const QString& place);
  void thresholdDragged(double score);
  void markClicked(int row, int column);
  void failed(const QString& message);

 private:
  void rebuild(const Results& results);
  FigureView* addFigure(const QString& name);
  TableView* addTable(const QString& name);

  Workbench& workbench_;
  std::int64_t shown_ = 0;
  QStringList names_;  // of the figures, in their order
  QMap<QString, FigureView*> figures_;
  QMap<QString, TableView*> tables_;
  ListingView* listing_ = nullptr;
};

}  // namespace seula
