#include <QActionGroup>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

#include "core/campaign/campaign_file.h"
#include "core/studies/registry.h"
#include "core/support/language.h"
#include "ui/documents/selftest_dialog.h"
#include "ui/shell/glossary_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"

namespace seula {

void MainWindow::buildMenus() {
  setMenuBar(new QMenuBar);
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
  buildViewMenu();
  buildDeviceMenu();
  buildHelpMenu();
}

void MainWindow::buildViewMenu() {
  QMenu* view = menuBar()->addMenu(tr("&View"));
  // Queued, since both replace the menu that they are in.
  QAction* presentation = view->addAction(
      tr("&Presentation"), Qt::Key_F5, this, [this] { setPresenting(!isPresenting_); }, Qt::QueuedConnection);
  presentation->setObjectName("presentation");
  presentation->setCheckable(true);
  presentation->setChecked(isPresenting_);
  QMenu* languages = view->addMenu(tr("&Language"));
  auto* group = new QActionGroup(languages);
  for (const QString& name : QStringList{QString()} + languageNames) {
    const QString own = name == "en" ? "English" : QLocale(name).nativeLanguageName();
    QAction* action = group->addAction(languages->addAction(
        name.isEmpty() ? tr("That of the system") : own, this, [this, name] { setLanguage(name); },
        Qt::QueuedConnection));
    action->setObjectName("language:" + name);
    action->setCheckable(true);
    action->setChecked(name == savedLanguage());
  }
  languages->addSeparator();
  languages->addAction(tr("German and Chinese are model-translated"))->setEnabled(false);
}

void MainWindow::buildHelpMenu() {
  QMenu* help = menuBar()->addMenu(tr("&Help"));
  QMenu* ofLessons = help->addMenu(tr("&Lessons"));
  for (std::size_t number = 0; number < lessons().size(); ++number)
    ofLessons->addAction(filled("&%1 %2", number + 1, lessons()[number].title), this,
                         [this, number] { tutor_.begin(number); });
  help->addAction(tr("&Glossary"), Qt::Key_F1, this, [this] { (new GlossaryDialog(this))->show(); })
      ->setObjectName("glossary");
  help->addAction(tr("&Self-test…"), this,
                  [this] { (new SelfTestDialog(workbench_.jobs().engineOptions(), this))->open(); })
      ->setObjectName("selfTest");
  help->addAction(tr("&About Seula"), this, [this] {
    QMessageBox::about(
        this, tr("About Seula"),
        filled(tr("Seula %1 shows how a neural network fails when bits flip.\n\nIt is free software under "
                  "the GNU General Public License, version 3.\n\nThe examples use Fashion-MNIST, © 2017 "
                  "Zalando SE, under the MIT licence."),
               SEULA_VERSION) +
            "\n\n" + tr("German and Chinese are model-translated"));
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

}  // namespace seula
