#include "tests/journeys/visit.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollBar>
#include <QTabBar>

#include "ui/pages/results_view.h"
#include "ui/widgets/table_view.h"

namespace seula::test {
namespace {

/// The texts of labels and buttons that lack room, or that reach out of what holds them.
QStringList cutTexts(const QWidget& window) {
  QStringList cut;
  for (const QWidget* widget : window.findChildren<QWidget*>()) {
    const QString text = widget->property("text").toString();
    const auto* label = qobject_cast<const QLabel*>(widget);
    if (!widget->isVisible() || text.isEmpty() || !(label || qobject_cast<const QAbstractButton*>(widget)))
      continue;
    if (widget->parentWidget()->objectName() == "jobStrip" && label) continue;  // a name of any length
    bool fits = label && label->wordWrap()
                    ? label->heightForWidth(label->width()) <= label->height()
                    : widget->sizeHint().width() <= widget->width() || widget->property("part").isValid();
    for (const QWidget* holder = widget; !holder->isWindow(); holder = holder->parentWidget())
      fits = fits && widget->mapTo(holder->parentWidget(), widget->rect().topRight()).x() <=
                         holder->parentWidget()->width();
    if (!fits) cut << text;
  }
  return cut;
}

}  // namespace

Visit::Visit(const Scratch& scratch) : window(scratch.campaigns().database()) {
  window.resize(1366, 700);  // a 1366x768 screen, less its panel and title bar
  window.show();
  REQUIRE(QTest::qWaitForWindowExposed(&window));
}

void Visit::waitUntil(const std::function<bool()>& condition, const QString& what) {
  CAPTURE(what);
  REQUIRE(QTest::qWaitFor(condition, 500'000));  // the sanitizers take four times as long
}

void Visit::click(const QString& button) {
  QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
}

void Visit::type(const QString& field, const QString& text) {
  auto& input = find<QWidget>(field);
  QTest::keySequence(&input, QKeySequence::SelectAll);
  QTest::keyClick(&input, Qt::Key_Delete);
  for (const QChar letter : text)
    QTest::sendKeyEvent(QTest::Click, &input, Qt::Key_unknown, QString(letter), {});
}

void Visit::choose(const QString& field, const QString& entry) {
  auto& box = find<QComboBox>(field);
  waitUntil([&] { return box.findText(entry, Qt::MatchStartsWith) >= 0; }, entry);
  const int wanted = box.findText(entry, Qt::MatchStartsWith);
  while (box.currentIndex() != wanted)
    QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
}

void Visit::trigger(const QString& action) {
  window.menuBar()->findChild<QAction*>(action)->trigger();
  QTest::qWait(20);
}

void Visit::goTo(const QString& page) {
  auto& sidebar = find<QListWidget>("sidebar");
  QTest::mouseClick(sidebar.viewport(), Qt::LeftButton, {},
                    sidebar.visualItemRect(sidebar.findItems(page, Qt::MatchExactly).at(0)).center());
}

void Visit::drop(const QStringList& paths) {
  QList<QUrl> urls;
  for (const QString& path : paths) urls << QUrl::fromLocalFile(path);
  QMimeData files;
  files.setUrls(urls);
  QDragEnterEvent enter({600, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
  QDropEvent release({600, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
  QCoreApplication::sendEvent(&window, &enter);
  QCoreApplication::sendEvent(&window, &release);
}

void Visit::openTab(int index) {
  auto& tabs = find<QTabBar>();
  QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
}

void Visit::clickFirstRow() {
  auto& table = find<TableView>();
  waitUntil([&] { return table.model()->rowCount() > 0; }, "a row");
  QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                    table.visualRect(table.model()->index(0, 1)).center());
}

void Visit::chooseFile(const QString& path) {
  auto& name = find<QLineEdit>("fileNameEdit");
  name.setText(path);
  QTest::keyClick(&name, Qt::Key_Return);
}

void Visit::read(const QString& text) {
  const auto shows = [&](const QLabel* label) { return label->isVisible() && label->text().contains(text); };
  waitUntil([&] { return std::ranges::any_of(window.findChildren<QLabel*>(), shows); }, text);
}

void Visit::waitUntilIdle() { read("No campaign is running"); }

void Visit::photograph(const QString& name) {
  QTest::qWait(30);  // for pending layouts
  CHECK(window.width() == 1366);
  CHECK(window.height() == 700);
  CAPTURE(name);
  CHECK(cutTexts(window).join('\n') == "");
  const QString folder = qEnvironmentVariable("SEULA_SCREENSHOTS");
  if (folder.isEmpty()) return;
  auto* dialog = window.findChild<QDialog*>({}, Qt::FindDirectChildrenOnly);
  (dialog && dialog->isVisible() ? dialog->grab() : window.grab()).save(QDir(folder).filePath(name + ".png"));
  for (const ResultsView* results : window.findChildren<ResultsView*>()) {
    if (results->isVisible() && results->verticalScrollBar()->isVisible())
      results->widget()->grab().save(QDir(folder).filePath(name + "-whole.png"));
  }
}

}  // namespace seula::test
