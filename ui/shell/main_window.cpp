#include "ui/shell/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QStyleHints>

#include "core/campaign/campaign_file.h"
#include "core/studies/registry.h"
#include "core/support/files.h"
#include "ui/pages/campaigns_page.h"
#include "ui/pages/inspector_page.h"
#include "ui/pages/model_page.h"
#include "ui/pages/start_page.h"
#include "ui/pages/study_page.h"
#include "ui/shell/job_strip.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/vocabulary.h"

namespace seula {
namespace {

constexpr int pageRole = Qt::UserRole;
const QStringList majorKinds{"resiliency", "ber-sweep",      "worst-case",  "supervisor",
                             "protection", "near-threshold", "instructions"};

QString styleSheetText() { return decodeText(readFile(":/style.qss")); }

}  // namespace

void setUpApplication() {
  QApplication::setOrganizationName("seula");
  QApplication::setApplicationName("seula");
  QApplication::setApplicationDisplayName("Seula");
  QApplication::setWindowIcon(QIcon(":/icons/seula.svg"));
  QApplication::setStyle("Fusion");
}

MainWindow::MainWindow(const QString& database)
    : workbench_(database), sidebar_(new QListWidget), pages_(new QStackedWidget), notice_(new Notice) {
  setStyleSheet(styleSheetText());
  setAcceptDrops(true);
  sidebar_->setObjectName("sidebar");
  sidebar_->setAccessibleName(tr("Pages"));
  sidebar_->setIconSize({20, 20});
  sidebar_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  pages_->setObjectName("pages");
  addPage("start", new StartPage(workbench_), tr("Start"));
  addPage("model", new ModelPage(workbench_), tr("Model"));
  for (const StudyKind& kind : studyKinds()) {
    // The minor kinds are reached from the Campaigns page.
    addPage(kind.name, new StudyPage(workbench_, kind),
            majorKinds.contains(kind.name) ? wordFor(kind.name) : QString());
  }
  addPage("inspector", new InspectorPage(workbench_), tr("Inspector"));
  addPage("campaigns", new CampaignsPage(workbench_), tr("Campaigns"));

  sidebar_->ensurePolished();
  sidebar_->setFixedWidth(sidebar_->sizeHintForColumn(0) + 36);

  setCentralWidget(new QWidget);
  auto* grid = new QGridLayout(centralWidget());
  grid->setContentsMargins({});
  grid->setSpacing(0);
  grid->addWidget(sidebar_, 0, 0, 2, 1);
  grid->addWidget(notice_, 0, 1);
  grid->addWidget(pages_, 1, 1);
  grid->addWidget(new JobStrip(workbench_.jobs()), 2, 0, 1, 2);
  grid->setRowStretch(1, 1);
  buildMenus();

  const auto showItem = [this](QListWidgetItem* item) { showPage(item->data(pageRole).toString()); };
  connect(sidebar_, &QListWidget::currentItemChanged, this, showItem);
  connect(sidebar_, &QListWidget::itemClicked, this, showItem);
  connect(&workbench_, &Workbench::pageRequested, this, &MainWindow::showPage);
  connect(&workbench_, &Workbench::openFailed, notice_, &Notice::report);
  // A style sheet looks the palette up only when it is set.
  connect(
      QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
      [this] { setStyleSheet(styleSheetText()); }, Qt::QueuedConnection);
  showPage("start");
  if (!restoreGeometry(QSettings().value("geometry").toByteArray())) resize(1280, 720);
}

MainWindow::~MainWindow() {
  QSettings().setValue("geometry", saveGeometry());
  sidebar_->disconnect(this);
  delete centralWidget();  // the pages refer to the workbench, which would otherwise go first
}

void MainWindow::addPage(const QString& name, QWidget* page, const QString& sidebarText) {
  page->setObjectName(name + "Page");
  pages_->addWidget(page);
  if (sidebarText.isEmpty()) return;
  auto* item = new QListWidgetItem(QIcon(filled(":/icons/%1.svg", name)), sidebarText, sidebar_);
  item->setData(pageRole, name);
}

void MainWindow::showPage(const QString& name) {
  auto* page = pages_->findChild<QWidget*>(name + "Page", Qt::FindDirectChildrenOnly);
  if (page != pages_->currentWidget()) sidebar_->setFocus();  // not a field, where a key would change a path
  pages_->setCurrentWidget(page);
  if (qobject_cast<StudyPage*>(page)) lastKind_ = name;
  notice_->report({});
  int row = 0;
  while (row < sidebar_->count() - 1 && sidebar_->item(row)->data(pageRole) != name) ++row;  // else Campaigns
  const QSignalBlocker quiet(sidebar_);
  sidebar_->setCurrentRow(row);
}

void MainWindow::buildMenus() {
  QMenu* file = menuBar()->addMenu(tr("&File"));
  file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] { workbench_.askAndOpen(this); });
  file->addAction(tr("Open a &folder of images…"), this,
                  [this] { askForFolder(this, [this](const QString& path) { workbench_.open(path); }); });
  file->addAction(tr("&Save campaign file…"), QKeySequence::Save, this, &MainWindow::saveCampaignFile)
      ->setObjectName("saveCampaignFile");
  file->addSeparator();
  file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

  QMenu* go = menuBar()->addMenu(tr("&Go"));
  for (int row = 0; row < sidebar_->count(); ++row) {
    const QListWidgetItem* item = sidebar_->item(row);
    go->addAction(
        item->text(),
        row < 10 ? QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + (row + 1) % 10)) : QKeySequence(),
        this, [this, page = item->data(pageRole).toString()] { showPage(page); });
  }
  buildDeviceMenu();
  menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Seula"), this, [this] {
    QMessageBox::about(
        this, tr("About Seula"),
        filled(tr("Seula %1 shows how a neural network fails when bits flip.\n\nIt is free software under "
                  "the GNU General Public License, version 3.\n\nThe examples use Fashion-MNIST, © 2017 "
                  "Zalando SE, under the MIT licence."),
               SEULA_VERSION));
  });
}

void MainWindow::buildDeviceMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&Device"));
  auto* group = new QActionGroup(menu);
  for (const auto& [name, text] : {std::pair{"cpu", tr("&Processor")}, {"cuda", tr("&GPU (CUDA)")}}) {
    QAction* action = group->addAction(menu->addAction(text));
    action->setObjectName(name);
    action->setCheckable(true);
  }
  group->actions().front()->setChecked(true);
  connect(group, &QActionGroup::triggered, this, [this, group](const QAction* chosen) {
    try {
      workbench_.jobs().useDevice(chosen->objectName().toStdString());
      notice_->report({});
    } catch (const std::exception& error) {
      group->actions().front()->setChecked(true);
      notice_->report(messageOf(error));
    }
    QSettings().setValue("device", group->checkedAction()->objectName());
  });
  if (QSettings().value("device") == "cuda") group->actions().back()->trigger();
}

void MainWindow::saveCampaignFile() {
  askWhereToSave(this, lastKind_, {tr("Campaign file (*.toml)")}, [this](const QString& path) {
    try {
      writeCampaignFile(path, checkedSettings(workbench_.settingsFor(lastKind_), studyKinds()), studyKinds());
    } catch (const std::exception& error) {
      notice_->report(messageOf(error));
    }
  });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) { event->setAccepted(event->mimeData()->hasUrls()); }

void MainWindow::dropEvent(QDropEvent* event) {
  for (const QUrl& url : event->mimeData()->urls()) workbench_.open(url.toLocalFile());
}

}  // namespace seula
