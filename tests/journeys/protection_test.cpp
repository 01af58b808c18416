#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QStyleHints>
#include <QTabBar>

#include "core/support/files.h"
#include "tests/journeys/visit.h"
#include "ui/charts/figure_view.h"

namespace seula::test {

TEST_CASE("The agent learns live, and its masks are edited, evaluated again, exported and tried in a sweep") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.click("protectionExample");
  Visit::waitUntil(
      [&] {
        return std::get<Curves>(visit.find<FigureView>("reward").figure().content)
                   .series.front()
                   .points.size() > 5;
      },
      "episodes");
  visit.read("The agent has chosen the masks of");
  visit.photograph("protection-running");
  visit.waitUntilIdle();
  visit.read("Best plan at a BER of 0.1");
  for (int tab = 0; tab < visit.find<QTabBar>().count(); ++tab) {
    visit.find<QTabBar>().setCurrentIndex(tab);
    visit.photograph(filled("protection-%1", tab));
  }

  auto& schemes = visit.find<QComboBox>("maskScheme");
  QTest::keyClicks(&schemes, "Top");
  auto& grid = visit.find<FigureView>("masks");
  CHECK(grid.figure().title == "Top bits: 2.00 bits a weight");
  grid.grab();
  QPoint cell(grid.width() - 30, 0);
  for (; cell.y() < grid.height() && !grid.hovered().mark; ++cell.ry()) QTest::mouseMove(&grid, cell);
  QTest::mouseClick(&grid, Qt::LeftButton, {}, cell);
  CHECK_MENTIONS(grid.figure().title, "not evaluated");
  QGuiApplication::styleHints()->setColorScheme(Qt::ColorScheme::Dark);
  visit.photograph("protection-edited");
  QGuiApplication::styleHints()->unsetColorScheme();
  visit.find<QPushButton>("exportTable").menu()->actions().at(1)->trigger();
  visit.chooseFile(scratch.path("masks"));
  Visit::waitUntil([&] { return QFile::exists(scratch.path("masks.h")); }, "the header");
  CHECK(readFile(scratch.path("masks.h")).contains("{\"conv1.weight\", 144u, 8u, 0xC1u}"));

  visit.click("evaluateMasks");
  visit.read("Your masks at a BER of 0.1");
  visit.waitUntilIdle();
  CHECK_MENTIONS(scratch.exported(2, "masks"), "custom,conv1.weight,0xC1");
  visit.photograph("protection-evaluated");

  visit.find<QPushButton>("attachMasks").menu()->actions().front()->trigger();
  visit.type("data.limit", "100");
  visit.type("study.draws", "5");
  visit.click("run");
  visit.read("The protection is ideal");
  visit.waitUntilIdle();
  CHECK(scratch.campaigns().view(3).settings.texts("protection.masks").front() == "conv1.weight = 0xC1");
  visit.photograph("protected-sweep");
}

}  // namespace seula::test
