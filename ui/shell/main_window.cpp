#include "ui/shell/main_window.h"

#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QListWidget>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>
#include <QStackedWidget>
#include <QStyleHints>

#include "core/results/vocabulary.h"
#include "core/studies/registry.h"
#include "core/support/files.h"
#include "core/support/language.h"
#include "ui/lessons/lesson_bar.h"
#include "ui/pages/campaigns_page.h"
#include "ui/pages/inspector_page.h"
#include "ui/pages/model_page.h"
#include "ui/pages/start_page.h"
#include "ui/pages/study_page.h"
#include "ui/shell/job_strip.h"
#include "ui/widgets/labels.h"

namespace seula {
namespace {

const QStringList majorKinds{"resiliency", "ber-sweep",      "worst-case",   "supervisor",
                             "protection", "near-threshold", "instructions", "safety"};

/// With its sizes of type times the factor.
QString styleSheetText(double factor) {
  QString text = decodeText(readFile(":/style.qss"));
  QString scaled;
  qsizetype copied = 0;
  for (const QRegularExpressionMatch& size : QRegularExpression(R"(\d+(?=pt))").globalMatch(text)) {
    scaled += text.sliced(copied, size.capturedStart() - copied) +
              asText(std::lround(factor * size.captured().toInt()));
    copied = size.capturedEnd();
  }
  return scaled + text.sliced(copied);
}

QFont scaledFont(QFont font, double factor) {
  font.setPointSizeF(factor * QFontInfo(font).pointSizeF());
  return font;
}

}  // namespace

void setUpApplication() {
  QApplication::setOrganizationName("seula");
  QApplication::setApplicationName("seula");
  QApplication::setApplicationDisplayName("Seula");
  QApplication::setDesktopFileName("seula");
  QApplication::setWindowIcon(QIcon(":/icons/seula.svg"));
  QApplication::setStyle("Fusion");
}

MainWindow::MainWindow(const QString& database)
    : workbench_(database), tutor_(workbench_), usualFont_(QApplication::font()) {
  setAcceptDrops(true);
  build();
  connect(&workbench_, &Workbench::pageRequested, this, &MainWindow::showPage);
  // A style sheet looks the palette up only when it is set.
  connect(
      QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
      [this] { setStyleSheet(styleSheetText(typeFactor())); }, Qt::QueuedConnection);
  showPage("start");
  if (!restoreGeometry(QSettings().value("geometry").toByteArray())) resize(1280, 720);
}

MainWindow::~MainWindow() {
  QSettings().setValue("geometry", saveGeometry());
  tearDown();  // the pages refer to the workbench, which would otherwise go first
  if (isPresenting_) QApplication::setFont(usualFont_);
}

void MainWindow::build() {
  setLocale(QLocale());
  setStyleSheet(styleSheetText(typeFactor()));
  sidebar_ = new QListWidget;
  pages_ = new QStackedWidget;
  notice_ = new Notice;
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
  grid->addWidget(sidebar_, 0, 0, 3, 1);
  grid->addWidget(notice_, 0, 1);
  grid->addWidget(new LessonBar(tutor_), 1, 1);
  grid->addWidget(pages_, 2, 1);
  grid->addWidget(new JobStrip(workbench_.jobs()), 3, 0, 1, 2);
  grid->setRowStretch(2, 1);
  sidebar_->setHidden(isPresenting_);  // the Go menu stays
  buildMenus();

  const auto showItem = [this](QListWidgetItem* item) { showPage(item->data(pageRole).toString()); };
  connect(sidebar_, &QListWidget::currentItemChanged, this, showItem);
  connect(sidebar_, &QListWidget::itemClicked, this, showItem);
  connect(&tutor_, &Tutor::changed, pages_, [this] {  // a presented lesson needs the room
    for (QWidget* form : pages_->findChildren<QWidget*>("studyForm"))
      form->setHidden(isPresenting_ && tutor_.lesson());
  });
  connect(&workbench_, &Workbench::openFailed, notice_, &Notice::report);
}

void MainWindow::tearDown() {
  sidebar_->disconnect(this);
  qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
  delete centralWidget();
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

void MainWindow::rebuild(const std::function<void()>& meanwhile) {
  const QString page = pages_->currentWidget()->objectName().chopped(4);
  tearDown();
  meanwhile();
  build();
  showPage(page);
  tutor_.repeat();
}

void MainWindow::setPresenting(bool presents) {
  isPresenting_ = presents;
  rebuild([this] { QApplication::setFont(scaledFont(usualFont_, typeFactor())); });
}

void MainWindow::setLanguage(const QString& name) {
  if (workbench_.jobs().state() != Jobs::State::Idle && workbench_.jobs().state() != Jobs::State::Paused) {
    buildMenus();
    notice_->report(tr("Let the running campaign finish, or pause it, before changing the language."));
    return;
  }
  rebuild([&] {
    workbench_.waitForDatabase();
    saveLanguage(name);
    useLanguage(name);
  });
}

double MainWindow::typeFactor() const { return isPresenting_ ? 1.4 : 1; }

void MainWindow::dragEnterEvent(QDragEnterEvent* event) { event->setAccepted(event->mimeData()->hasUrls()); }

void MainWindow::dropEvent(QDropEvent* event) {
  for (const QUrl& url : event->mimeData()->urls()) workbench_.open(url.toLocalFile());
}

}  // namespace seula
