#include "tests/journeys/visit.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScrollBar>
#include <QTabBar>

#include "ui/pages/results_view.h"
#include "ui/widgets/table_view.h"

namespace seula::test {

Visit::Visit(const Scratch& scratch) : window(scratch.campaigns().database()) {
  window.resize(1366, 700);  // a 1366x768 screen, less its panel and title bar
  window.show();
  REQUIRE(QTest::qWaitForWindowExposed(&window));
}

void Visit::waitUntil(const std::function<bool()>& condition, const QString& what) {
  CAPTURE(what);
  REQUIRE(QTest::qWaitFor(condition, 120'000));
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
  const QString folder = qEnvironmentVariable("SEULA_SCREENSHOTS");
  if (folder.isEmpty()) return;
  window.grab().save(QDir(folder).filePath(name + ".png"));
  for (const ResultsView* results : window.findChildren<ResultsView*>()) {
    if (results->isVisible() && results->verticalScrollBar()->isVisible())
      results->widget()->grab().save(QDir(folder).filePath(name + "-whole.png"));
  }
}

}  // namespace seula::test
