#pragma once

#include <QTimer>
#include <QWidget>

#include "core/studies/overview.h"
#include "ui/workbench/workbench.h"

class QLabel;

namespace seula {

class FigureView;
class Notice;
class PictureStrip;
class TableView;

/// The chosen model in the chosen format: its layers, their values, and its fault-free accuracy.
class ModelPage : public QWidget {
  Q_OBJECT

 public:
  explicit ModelPage(Workbench& workbench);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void load();
  void showOverview(const ModelOverview& overview);
  void showHistogram(const QString& parameter);
  void measureAccuracy();

  Workbench& workbench_;
  QLabel* finding_;
  QLabel* facts_;
  Notice* notice_;
  Notice* cautions_;
  PictureStrip* samples_;
  QWidget* details_;
  TableView* layers_;
  FigureView* histogram_;
  FigureView* accuracy_;
  Settings loaded_;
  QList<QDateTime> loadedFiles_;  // when model and data were last written
  ModelOverview overview_;
  QTimer loadDelay_;
  LatestTask loading_;
};

}  // namespace seula
