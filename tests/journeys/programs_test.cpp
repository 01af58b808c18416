#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTableView>

#include "core/campaign/preview.h"
#include "core/studies/registry.h"
#include "core/support/files.h"
#include "tests/journeys/visit.h"

namespace seula::test {

TEST_CASE("A program's lines are shaded and linked, and a plan is chosen and saved") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.click("instructionsExample");
  auto& source = visit.find<QTableView>("sourceListing");
  auto& code = visit.find<QTableView>("codeListing");
  visit.photograph("programs-running");
  visit.waitUntilIdle();
  visit.read("removes");
  for (int tab = 0; tab < visit.find<QTabBar>().count(); ++tab) {
    visit.find<QTabBar>().setCurrentIndex(tab);
    visit.photograph(filled("programs-%1", tab));
  }

  const QModelIndex hot =
      source.model()
          ->match(source.model()->index(0, 2), Qt::DisplayRole, "fabsf", 1, Qt::MatchContains)
          .value(0);
  CHECK(hot.data(Qt::BackgroundRole).value<QColor>().alpha() > 100);
  QTest::mouseClick(source.viewport(), Qt::LeftButton, {},
                    source.visualRect(hot.siblingAtColumn(0)).center());
  QString chosen;
  for (const QModelIndex& line : code.selectionModel()->selectedRows(3)) chosen += line.data().toString();
  CHECK_MENTIONS(chosen, "llvm.fabs");
  CHECK_MENTIONS(chosen, QChar(0x2713));

  QTest::keyClicks(&visit.find<QComboBox>("plan"), "Ran");
  visit.photograph("programs-chosen");
  visit.find<QPushButton>("exportTable").menu()->actions().front()->trigger();
  visit.chooseFile(scratch.path("safe"));
  Visit::waitUntil([&] { return QFile::exists(scratch.path("safe.ll")); }, "the IR");
  scratch.campaigns().save(1, "ll", scratch.path("random.ll"), {.scheme = "random-0.1"});
  CHECK((readFile(scratch.path("safe.ll")) == readFile(scratch.path("random.ll"))));
}

TEST_CASE("Opening a program neither compiles nor runs it, and Run shows the compiler's own words") {
  const Scratch scratch;
  scratch.write("bad.c", "int main(void) {\n  return a <b> c;\n}\n");
  const QByteArray file = "kind = 'instructions'\n[study]\nsources = ['bad.c']\nargs = ['two words', 3]";
  Visit visit(scratch);
  visit.drop({scratch.write("bad.toml", file)});
  visit.read("Compiles and runs the program");
  CHECK(!estimateSeconds(visit.window.workbench().settingsFor("instructions"), studyKinds(), {}, {}, {}));
  CHECK(visit.find<QLineEdit>("study.args").text() == "\"two words\" 3");
  visit.click("run");
  visit.read("bad.c:2:10: error: use of undeclared identifier 'a'\n    2 |   return a <b> c;");
  visit.photograph("programs-error");
}

}  // namespace seula::test
