#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include "core/support/files.h"
#include "tests/journeys/visit.h"
#include "ui/charts/figure_view.h"
#include "ui/widgets/table_view.h"

namespace seula::test {

TEST_CASE("Journey: does the weight memory fit a budget of 5 FIT?") {
  const Scratch scratch;
  scratch.copyExamples();
  const QString inInt8 = "limit = 300\n[faults]\nformat = 'int8'\n[study]\n";
  for (const QByteArray& file :
       {exampleFile("supervisor", inInt8 + "rows = 400\nfolds = 2\nepochs = 5"),
        exampleFile("protection", inInt8 + "code = 'tmr'\nsearch = 'best'\nbits_per_weight = 3\nsearch_draws "
                                           "= 2\ndraws = 2\nber = [0.01]")})
    scratch.campaigns().start(settingsOf(file), {});
  {
    Visit visit(scratch);
    visit.drop({scratch.path("cnn.safetensors"), scratch.path("fashion-images-idx3-ubyte.gz")});
    visit.choose("faults.format", "int8");
    visit.read("509b6e5e16b9");
    visit.read("of 2,000 samples right");
    visit.goTo("Resiliency");
    visit.type("data.limit", "300");
    visit.type("study.margin", "0.005");
    visit.read("About ");
    visit.click("run");
    visit.read("Provisional");
  }
  REQUIRE(scratch.campaigns().view(3).record.status == Status::Cancelled);

  Visit visit(scratch);
  visit.goTo("Campaigns");
  visit.clickFirstRow();
  visit.click("resume");
  visit.read("· Finished");
  auto& heatmap = visit.find<FigureView>("heatmap");
  heatmap.grab();
  QPoint hot(heatmap.width() / 4, 0);
  for (; hot.y() < heatmap.height() && !heatmap.hovered().readout.contains("Interval"); ++hot.ry())
    QTest::mouseMove(&heatmap, hot);
  QTest::mouseClick(&heatmap, Qt::LeftButton, {}, hot);
  visit.read("int8 at (");
  CHECK(visit.find<FigureView>("inspector").figure().picture.has_value());

  visit.goTo("Resiliency");
  visit.click("assessSafety");
  visit.type("study.fit_per_mbit", "250");
  visit.type("study.rate_source", "Data sheet <b>7</b>");
  visit.type("study.scrub_hours", "24");
  visit.type("study.multi_cell", "0.05");
  visit.type("study.budget_fit", "5");
  visit.choose("study.data_covers_inputs", "Yes");
  visit.choose("study.supervisor", "1:");
  visit.choose("study.protection", "2:");
  visit.click("more");
  visit.type("study.faults", "30");
  visit.click("more");
  visit.click("run");
  visit.read("The budget of 5 FIT is undecided");
  visit.waitUntilIdle();
  visit.photograph("safety-undecided");
  while (summaryValue<QString>(scratch.campaigns().view(scratch.campaigns().list().back().id).results,
                               "verdict") == "undecided") {
    visit.click("decide");
    visit.waitUntilIdle();
  }
  const CampaignView decided = scratch.campaigns().view(scratch.campaigns().list().back().id);
  visit.read(decided.results.finding);
  CHECK(std::get<Bars>(visit.find<FigureView>("residual").figure().content).categories.labels ==
        QStringList{"Supervisor", "Unprotected", "Planned masks (TMR)", "SEC-DED"});
  const Table& compared = *decided.results.table("protections");
  CHECK(cell<double>(compared, 0, "false_alarms_per_hour") > 0);
  CHECK(cell<double>(compared, 3, "overhead") == 0.125);
  CHECK(cell<QString>(compared, 3, "verdict") == "met");
  visit.openTab(1);
  CHECK(visit.find<TableView>().model()->rowCount() == 4);
  visit.photograph("safety");

  visit.find<QPushButton>("exportTable").menu()->actions().back()->trigger();
  visit.chooseFile(scratch.path("case.html"));
  Visit::waitUntil([&] { return QFile::exists(scratch.path("case.html")); }, "the report");
  const QString report = decodeText(readFile(scratch.path("case.html")));
  CHECK_MENTIONS(report, "Data sheet &lt;b&gt;7&lt;/b&gt;");

  // The report's campaign files give the same counts in another database.
  const Scratch elsewhere;
  const QStringList files = report.split("<pre>").mid(1);
  REQUIRE(files.size() == 4);
  for (const QString& file : files)
    elsewhere.campaigns().start(settingsOf(file.section("</pre>", 0, 0).replace("&quot;", "\"").toUtf8()),
                                {});
  CHECK(elsewhere.exported(4, "faults") == scratch.exported(decided.record.id, "faults"));
  CHECK(elsewhere.exported(4, "fmeda") == scratch.exported(decided.record.id, "fmeda"));
}

}  // namespace seula::test
