#pragma once

#include <QFrame>

#include "ui/workbench/jobs.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace seula {

/// The current job's progress and time left, with Pause and Cancel.
class JobStrip : public QFrame {
  Q_OBJECT

 public:
  explicit JobStrip(Jobs& jobs);

 private:
  void refresh();
  QString stateText() const;

  Jobs& jobs_;
  QLabel* title_;
  QLabel* state_;
  QProgressBar* bar_;
  QPushButton* pause_;
  QPushButton* cancel_;
};

}  // namespace seula
