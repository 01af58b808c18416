#pragma once

#include <QWidget>

#include "core/campaign/trial_list.h"
#include "core/studies/inspector/inspector.h"
#include "ui/workbench/workbench.h"

class QCheckBox;
class QLabel;

namespace seula {

class TrialTable;

/// The trials behind a cell or a point of a campaign's figure, to choose one from.
class TrialsPanel : public QWidget {
  Q_OBJECT

 public:
  explicit TrialsPanel(Workbench& workbench);

  /// Waits for setInspector(). A request without a campaign empties the panel.
  void setRequest(const TrialRequest& request);
  const TrialRequest& request() const { return request_; }
  /// Of the request's campaign; lists its trials. Null while there is none.
  void setInspector(std::shared_ptr<const Inspector> inspector);

 Q_SIGNALS:
  void probeChosen(const seula::Probe& probe);
  void failed(const QString& message);

 private:
  void list();
  void open(std::int64_t position);

  Workbench& workbench_;
  TrialRequest request_;
  std::shared_ptr<const Inspector> inspector_;
  std::shared_ptr<const TrialList> list_;
  QLabel* place_;
  QLabel* count_;
  QCheckBox* failuresOnly_;
  TrialTable* table_;
  LatestTask listing_;
  LatestTask opening_;
};

}  // namespace seula
