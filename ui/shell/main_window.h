#pragma once

#include <QMainWindow>

#include "ui/lessons/tutor.h"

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
  static constexpr int pageRole = Qt::UserRole;  // of the sidebar's items

  void build();
  void tearDown();
  /// Makes all pages anew, with the campaigns that they showed. None is there while `meanwhile` runs.
  void rebuild(const std::function<void()>& meanwhile);
  void setPresenting(bool presents);
  void setLanguage(const QString& name);
  double typeFactor() const;
  void addPage(const QString& name, QWidget* page, const QString& sidebarText = {});
  void showPage(const QString& name);
  void buildMenus();
  void buildViewMenu();
  void buildDeviceMenu();
  void buildHelpMenu();
  void saveCampaignFile();

  Workbench workbench_;
  Tutor tutor_;
  QFont usualFont_;
  bool isPresenting_ = false;
  QListWidget* sidebar_ = nullptr;
  QStackedWidget* pages_ = nullptr;
  Notice* notice_ = nullptr;
  QString lastKind_ = "resiliency";
};

/// Names, icon and style of the application; call it before making a window.
void setUpApplication();

}  // namespace seula
