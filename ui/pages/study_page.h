#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/workbench/workbench.h"

class QLabel;
class QPushButton;

namespace seula {

class CompareButton;
class Notice;
class ResultsView;
class StudyTool;

/// The page of a kind of campaign: its form with Run and a time estimate, the finding, and live results.
class StudyPage : public QWidget {
  Q_OBJECT

 public:
  StudyPage(Workbench& workbench, const StudyKind& kind);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QWidget* buildForm();
  QLayout* buildResults();
  void followJobs();
  void addTools();
  /// What an earlier page of this kind showed.
  void restore();
  void listExports(const CampaignView& view);
  ExportChoice choice() const;
  void display(const ViewPointer& view);
  void displayNothing(const QString& advice);
  void estimateTime();
  /// A table or a product.
  void save(const QString& name, const QStringList& filters);

  Workbench& workbench_;
  const StudyKind& kind_;
  QLabel* caption_;
  QLabel* finding_;
  QLabel* estimate_;
  Notice* notice_;
  Notice* cautions_;
  Notice* caveats_;
  std::vector<StudyTool*> tools_;
  QPushButton* trials_;
  QPushButton* assess_;
  CompareButton* compare_;
  QPushButton* export_;
  ResultsView* results_;
  ViewPointer view_;
  CampaignId shown_ = 0;  // view_'s, or 0 without one
  bool followsJob_ = false;
  Settings estimated_;  // what the estimate is for
  QString formError_;   // what the last estimate found wrong
  QTimer estimateDelay_;
  LatestTask estimating_;
};

}  // namespace seula
