#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QScrollBar>
#include <QSpinBox>
#include <QStyleHints>

#include "tests/journeys/visit.h"
#include "ui/charts/figure_view.h"
#include "ui/inspector/trial_table.h"

namespace seula::test {
namespace {

const Curves& curvesOf(Visit& visit, const QString& name) {
  return std::get<Curves>(visit.find<FigureView>(name).figure().content);
}

/// At these fractions of its width and height.
void clickIn(FigureView& view, double across, double down) {
  view.grab();
  QTest::mouseClick(&view, Qt::LeftButton, {},
                    QPointF(across * view.width(), down * view.height()).toPoint());
}

QString cellText(const TrialTable& table, int row, int column) {
  QString text;
  Visit::waitUntil([&] { return !(text = table.model()->index(row, column).data().toString()).isEmpty(); },
                   "a trial");
  return text;
}

}  // namespace

TEST_CASE("A sweep runs, is compared with another format, and a point of it leads to its trials") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.click("sweepExample");
  Visit::waitUntil([&] { return curvesOf(visit, "accuracy").series.front().points.size() == 13; },
                   "every rate");
  visit.read("Provisional");  // so they came while it ran
  visit.photograph("sweep-running");
  visit.waitUntilIdle();
  visit.read("Accuracy stays within 1 point");
  for (const int tab : {0, 1, 2}) {
    visit.openTab(tab);
    visit.photograph(filled("sweep-%1", tab));
  }
  QGuiApplication::styleHints()->setColorScheme(Qt::ColorScheme::Dark);
  visit.photograph("sweep-dark");
  QGuiApplication::styleHints()->unsetColorScheme();

  visit.type("study.ber", "1e-5, 2");
  visit.read("must be between 0 and 1");
  visit.type("study.ber", "1e-5, 1e-4, 1e-3, 1e-2, 1e-1");
  visit.type("faults.format", "int8");
  visit.type("study.layer_draws", "");
  visit.click("run");
  visit.read("Campaign 2 · cnn int8");
  visit.waitUntilIdle();
  visit.click("compare");
  auto& menu = visit.find<QMenu>();
  QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().front()).center());
  Visit::waitUntil([&] { return curvesOf(visit, "accuracy").note.contains("faults.format"); }, "the overlay");
  CHECK(curvesOf(visit, "accuracy").series.size() == 2);
  visit.photograph("sweep-overlay");

  clickIn(visit.find<FigureView>("accuracy"), 0.94, 0.6);
  visit.read("Trials: 25,600");
  visit.read("Critical: with ");
  auto& table = visit.find<TrialTable>();
  CHECK(cellText(table, 0, 2) == "BER 0.1, draw 0");
  const int element = visit.find<QSpinBox>("element").value();
  visit.click("nextFaultyWord");
  CHECK(visit.find<QSpinBox>("element").value() != element);
  visit.photograph("inspector-sweep");
}

TEST_CASE("In the Inspector a low bit moves the value, and a harmful flip the answer") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.click("inspectorExample");
  visit.read("Without faults, the answer is \"Ankle boot\"");
  visit.click("bit18");
  visit.read("Benign: with 1 faulty word");
  visit.read(" → ");
  CHECK(visit.find<QAbstractButton>("bit18").isChecked());
  CHECK(curvesOf(visit, "inspector").series.back().name == "Faulty");
  visit.click("bit18");
  visit.read("Without faults");

  visit.click("findHarmful");
  visit.read("random flips fails on this sample");
  visit.read("the answer changes from \"Ankle boot\"");
  Visit::waitUntil([&] { return curvesOf(visit, "inspector").series[1].band.size() == 10; },
                   "the predicted class");
  visit.photograph("inspector-fp32");

  visit.type("faults.format", "q6.10");
  visit.read("q6.10 at");
  visit.click("findHarmful");
  visit.read("Critical");
  for (const int tab : {0, 1, 2}) {
    visit.openTab(tab);
    visit.photograph(filled("inspector-%1", tab));
  }
  visit.click("clearFaults");
  visit.read("Without faults");
}

TEST_CASE("A heatmap cell leads to its trials, and the list of all scrolls through two million") {
  const Scratch scratch;
  Visit visit(scratch);
  QString list = "layer,index,bit\n";
  for (int fault = 0; fault < 1000; ++fault) list += filled("fc5,%1,%2\n", fault % 320, fault < 990 ? 0 : 30);
  const QString faults = filled("[faults]\nlist = '%1'", scratch.write("list.csv", list.toUtf8()));
  visit.window.workbench().open(
      scratch.write("many.toml", exampleFile("replay", faults, ":/examples", "mlp")));
  visit.click("run");
  visit.read("of 2,000,000 trials");
  visit.waitUntilIdle();
  auto& heatmap = visit.find<FigureView>("heatmap");
  for (int percent = 10; percent < 30 && !heatmap.hovered().source; ++percent)
    clickIn(heatmap, percent / 100.0, 0.68);
  visit.read("fc5.weight\nBit: 30");
  visit.read("Trials: 20,000");
  Visit::waitUntil([&] { return visit.find<QAbstractButton>("bit30").isChecked(); }, "the flipped bit");
  visit.photograph("inspector-cell");

  visit.window.workbench().showPage("replay");
  visit.click("inspectTrials");
  visit.read("Trials: 2,000,000");
  auto& table = visit.find<TrialTable>();
  QTest::keyClick(&table, Qt::Key_End, Qt::ControlModifier);
  CHECK(table.verticalScrollBar()->value() > 1'999'000);
  CHECK(cellText(table, 1'999'999, 2) == "fc5 (1, 7), bit 30");
  Visit::waitUntil([&] { return visit.find<QSpinBox>("sample").value() == 1999; }, "the last trial");
}

TEST_CASE("The worst case is searched in the window") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.window.workbench().open(
      scratch.write("worst.toml", exampleFile("worst-case", "limit = 400\n[faults]\nformat = 'int8'")));
  visit.click("run");
  visit.read("random ones it is");
  visit.waitUntilIdle();
  CHECK(curvesOf(visit, "accuracy").series[0].points.back().y() < 0.2);
  visit.photograph("worst-case");
}

}  // namespace seula::test
