#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

#include "core/support/files.h"
#include "tests/journeys/visit.h"
#include "ui/charts/figure_view.h"

namespace seula::test {

TEST_CASE("The voltage is lowered with live curves, and then an autoencoder is tuned for it and saved") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.photograph("start");
  const auto pointsOf = [&](const QString& figure, int series) {
    return std::get<Curves>(visit.find<FigureView>(figure).figure().content).series.at(series).points.size();
  };
  const auto lookAtTabs = [&](const QString& name) {
    for (int tab = 0; tab < visit.find<QTabBar>().count(); ++tab) {
      visit.find<QTabBar>().setCurrentIndex(tab);
      visit.photograph(filled("%1-%2", name, tab));
    }
  };
  visit.click("near-thresholdExample");
  Visit::waitUntil([&] { return pointsOf("nute", 3) > 0; }, "the first points");
  CHECK(pointsOf("nacc", 3) > 0);
  visit.read("not from silicon");
  visit.waitUntilIdle();
  visit.read("takes the least energy that keeps");
  lookAtTabs("near-threshold");

  visit.type("study.voltage", "4.5");
  visit.read("must be from 0.2 to 1.2");
  visit.type("study.voltage", "0.45");
  QTest::keyClicks(&visit.find<QComboBox>("study.network"), "A");
  visit.type("study.chips", "2");
  visit.type("study.frequencies", "1, 2");
  visit.type("data.limit", "400");
  visit.click("more");
  visit.type("tuning.agents", "2");
  visit.type("tuning.iterations", "2");
  visit.type("tuning.epochs", "3");
  visit.click("run");
  visit.read("designs so far");
  visit.photograph("tuning-running");
  visit.waitUntilIdle();
  visit.read("The network has hidden layers of");
  lookAtTabs("tuning");
  visit.find<QPushButton>("exportTable").menu()->actions().front()->trigger();
  visit.chooseFile(scratch.path("tuned"));
  Visit::waitUntil([&] { return QFile::exists(scratch.path("tuned.safetensors")); }, "the network");
  visit.drop({scratch.path("tuned.safetensors")});
  visit.read("10 classes");
}

}  // namespace seula::test
