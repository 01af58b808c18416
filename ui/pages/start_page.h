#pragma once

#include <QWidget>

#include "ui/workbench/workbench.h"

namespace seula {

/// The bundled examples, a drop zone and the recent files.
class StartPage : public QWidget {
  Q_OBJECT

 public:
  explicit StartPage(Workbench& workbench);

 private:
  QWidget* exampleCard(const QString& name, const QString& title, const QString& description);
  QLayout* lessonRow();
  QWidget* inspectorCard();
  QWidget* dropZone();
  QWidget* recentFiles();

  Workbench& workbench_;
};

}  // namespace seula
