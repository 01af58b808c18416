#pragma once

#include <QMainWindow>

#include "ui/shell/workbench.h"

class QListWidget;
class QStackedWidget;

namespace seula {

class Notice;

/// The sidebar, the pages, the job strip and the menus.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(const QString& database);
  ~MainWindow() override;

  Workbench& workbench() { return workbench_; }

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void addPage(const QString& name, QWidget* page, const QString& sidebarText = {});
  void showPage(const QString& name);
  void buildMenus();
  void buildDeviceMenu();
  void saveCampaignFile();

  Workbench workbench_;
  QListWidget* sidebar_;
  QStackedWidget* pages_;
  Notice* notice_;
  QString lastKind_ = "resiliency";
};

/// Names, icon and style of the application; call it before making a window.
void setUpApplication();

}  // namespace seula
