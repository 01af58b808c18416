#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>
#include <QStyleHints>
#include <QTabBar>

#include "core/support/files.h"
#include "tests/journeys/visit.h"
#include "ui/charts/figure_view.h"

namespace seula::test {
namespace {

/// Where the pointer can take hold of the threshold.
QPoint handleIn(FigureView& view) {
  view.grab();
  QPoint point(0, view.height() / 2);
  for (; point.x() < view.width() && !view.hovered().isThreshold; ++point.rx())
    QTest::mouseMove(&view, point);
  REQUIRE(view.hovered().isThreshold);
  return point;
}

}  // namespace

TEST_CASE("A supervisor trains live, its threshold is dragged, and it goes on to a sweep and the Inspector") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.photograph("start");
  visit.click("supervisorExample");
  visit.read("Provisional: The supervisor catches");
  CHECK(!std::get<Curves>(visit.find<FigureView>("roc").figure().content).series.front().band.empty());
  visit.photograph("supervisor-running");
  visit.waitUntilIdle();
  for (int tab = 0; tab < visit.find<QTabBar>().count(); ++tab) {
    visit.find<QTabBar>().setCurrentIndex(tab);
    visit.photograph(filled("supervisor-%1", tab));
  }

  const auto counts = [&] {
    return std::get<Matrix>(visit.find<FigureView>("confusion").figure().content).counts;
  };
  const std::vector<std::int64_t> atFirst = counts();
  auto& chart = visit.find<FigureView>("threshold");
  const QPoint handle = handleIn(chart);
  QTest::mousePress(&chart, Qt::LeftButton, {}, handle);
  for (const int across : {20, 40}) QTest::mouseMove(&chart, handle + QPoint(across, 0));
  CHECK(counts()[0] < atFirst[0]);
  CHECK(counts()[0] + counts()[1] == 2500);
  QTest::mouseRelease(&chart, Qt::LeftButton, {}, handle + QPoint(40, 0));
  auto& presets = visit.find<QComboBox>("thresholdPreset");
  CHECK(presets.currentIndex() == -1);
  QGuiApplication::styleHints()->setColorScheme(Qt::ColorScheme::Dark);
  visit.photograph("supervisor-dragged");
  QGuiApplication::styleHints()->unsetColorScheme();
  for (int step = 0; step < 2; ++step) QTest::keyClick(&presets, Qt::Key_Down);
  CHECK(presets.currentText() == "1% false alarms");
  CHECK(counts() == atFirst);

  visit.find<QDoubleSpinBox>("thresholdScore").setValue(-1.5);
  visit.find<QPushButton>("exportTable").menu()->actions().front()->trigger();
  visit.chooseFile(scratch.path("deployed"));
  Visit::waitUntil([&] { return QFile::exists(scratch.path("deployed.onnx")); }, "the supervisor");
  CHECK(readFile(scratch.path("deployed.onnx")).contains("-1.5"));

  visit.click("sweepWithSupervisor");
  Visit::waitUntil(
      [&] { return visit.find<QComboBox>("study.supervisor").currentText().startsWith("1: Example"); },
      "its name");
  visit.type("data.limit", "200");
  visit.type("study.draws", "20");
  visit.click("run");
  visit.read("Errors that the supervisor misses");
  visit.waitUntilIdle();
  CHECK(scratch.campaigns().view(2).settings.number("study.threshold") == -1.5);
  visit.find<FigureView>("roc-supervisor");
  for (const int tab : {0, 4}) {
    visit.openTab(tab);
    visit.photograph(filled("supervised-sweep-%1", tab));
  }

  visit.goTo("Inspector");
  visit.read("Supervisor: no alarm");
  visit.click("findHarmful");
  visit.read("Supervisor: alarm, and the error is caught");
  visit.photograph("inspector-verdict");
}

}  // namespace seula::test
