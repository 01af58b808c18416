#include <QApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QTextBrowser>
#include <iostream>

#include "core/support/files.h"
#include "tests/journeys/visit.h"
#include "ui/charts/figure_view.h"

namespace seula::test {
namespace {

/// Takes a step, and returns the finding that it leads to. The time is printed for ./dev bench lessons.
QString step(Visit& visit, const QString& button, const QString& awaited, const QString& name) {
  QElapsedTimer clock;
  clock.start();
  visit.click(button);
  visit.waitUntilIdle();
  visit.read(awaited);
  std::cout << "step " << name.toStdString() << ' ' << clock.elapsed() << '\n';
  QTest::qWait(60);
  visit.photograph("lesson-" + name);
  return visit.find<QLabel>("finding").text();
}

double lastOf(const Series& series) { return series.points.back().y(); }

}  // namespace

TEST_CASE("Journey: a ten-minute lesson in large type, which repeats exactly") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.window.workbench().edit("model.path", "/my/own.onnx");
  const int usualType = visit.window.fontInfo().pixelSize();
  visit.trigger("presentation");
  CHECK(visit.find<QWidget>("lesson1").fontInfo().pixelSize() > 1.3 * usualType);
  visit.photograph("presentation");

  step(visit, "lesson1", "fp32 at (0, 0, 0, 0)", "1-1");
  CHECK_MENTIONS(step(visit, "nextStep", "→", "1-2"), "answer stays");
  step(visit, "nextStep", "e+3", "1-3");
  const QString harmful = step(visit, "nextStep", "About 1 in", "1-4");
  const QString word = visit.find<QLabel>("wordValue").text();
  CHECK_FALSE(harmful.contains("answer stays"));
  step(visit, "resetLesson", "step 1 of 4", "1-1");
  for (int skipped = 0; skipped < 2; ++skipped) visit.click("nextStep");
  CHECK(step(visit, "nextStep", "About 1 in", "1-4") == harmful);
  CHECK(visit.find<QLabel>("wordValue").text() == word);

  step(visit, "nextStep", "from 80,000 trials", "2-1");
  step(visit, "nextStep", "step 2 of 4", "2-2");
  const Bars bits = std::get<Bars>(visit.find<FigureView>("bits").figure().content);
  CHECK(
      bits.categories.labels[std::ranges::max_element(bits.rates, {}, &Rate::events) - bits.rates.begin()] ==
      "30");
  step(visit, "nextStep", "step 3 of 4", "2-3");
  step(visit, "nextStep", "Campaign 2 ", "2-4");
  const Bars layers = std::get<Bars>(visit.find<FigureView>("layers").figure().content);
  CHECK(std::ranges::max_element(layers.rates, {}, [](const Rate& rate) { return rate.estimate.value; }) ==
        layers.rates.begin());

  step(visit, "nextStep", "Campaign 3 ", "3-1");
  const QString eager = step(visit, "nextStep", "step 2 of 3", "3-2");
  const QString quiet = step(visit, "nextStep", "step 3 of 3", "3-3");
  CHECK(eager != quiet);
  auto& chart = visit.find<FigureView>("threshold");
  chart.grab();
  QPoint handle(0, chart.height() / 2);
  for (; handle.x() < chart.width() && !chart.hovered().isThreshold; ++handle.rx())
    QTest::mouseMove(&chart, handle);
  QTest::mousePress(&chart, Qt::LeftButton, {}, handle);
  QTest::mouseMove(&chart, handle - QPoint(40, 0));
  QTest::mouseRelease(&chart, Qt::LeftButton, {}, handle - QPoint(40, 0));
  CHECK(visit.find<QLabel>("finding").text() != quiet);

  step(visit, "nextStep", "Campaign 4 ", "4-1");
  step(visit, "nextStep", "Campaign 5 ", "4-2");
  step(visit, "nextStep", "Campaign 6 ", "4-3");
  const Curves curves = std::get<Curves>(visit.find<FigureView>("accuracy").figure().content);
  REQUIRE(curves.series.size() == 3);  // SEC-DED, none, and bit 30
  CHECK(lastOf(curves.series[1]) < 0.15);
  CHECK(curves.series[2].points[3].y() > curves.series[1].points[3].y() + 0.5);

  const QString collapse = step(visit, "nextStep", "Campaign 7 ", "5-1");
  step(visit, "nextStep", "step 2 of 4", "5-2");
  visit.find<FigureView>("voltage");
  step(visit, "nextStep", "Campaign 8 ", "5-3");
  step(visit, "nextStep", "step 4 of 4", "5-4");
  CHECK(step(visit, "resetLesson", "Campaign 9 ", "5-1") == collapse);
  CHECK(scratch.exported(9, "points") == scratch.exported(7, "points"));

  visit.click("closeLesson");
  CHECK(visit.window.workbench().draft().text("model.path") == "/my/own.onnx");
  visit.trigger("presentation");
  visit.read("Campaign 9 ");
  CHECK(visit.find<QWidget>("sidebar").fontInfo().pixelSize() == usualType);
}

TEST_CASE("The Help menu has a glossary, and a self-test that is saved as a document") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.trigger("glossary");
  visit.type("searchTerms", "billion");
  CHECK(visit.find<QTextBrowser>().toPlainText().startsWith("FIT\n"));
  visit.find<QTextBrowser>().window()->close();
  visit.trigger("selfTest");
  visit.read("Passed: all");
  visit.photograph("selftest");
  visit.click("saveSelfTest");
  visit.chooseFile(scratch.path("selftest.html"));
  Visit::waitUntil([&] { return QFile::exists(scratch.path("selftest.html")); }, "the document");
  CHECK_MENTIONS(decodeText(readFile(scratch.path("selftest.html"))), "sec-ded(72, 64).detected(2)");
}

}  // namespace seula::test
