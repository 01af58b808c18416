#include <QClipboard>
#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QScreen>

#include "core/campaign/sheet.h"
#include "core/support/files.h"
#include "tests/journeys/visit.h"
#include "ui/charts/figure_view.h"
#include "ui/widgets/table_view.h"

namespace seula::test {
namespace {

const QString awkward = "<b>&\"' 50%_x";

void openDialog(Visit& visit, const QString& search) {
  visit.goTo("Campaigns");
  visit.type("search", search);
  visit.clickFirstRow();
  visit.click("open");
  visit.find<FigureView>("accuracy").findChild<QAction*>("exportFigure")->trigger();
}

void save(Visit& visit, const char* button, const QString& path) {
  visit.click(button);
  visit.chooseFile(path);
  visit.read("Saved as " + path);
}

}  // namespace

TEST_CASE("Journey: three figures for a report") {
  const Scratch scratch;
  const QString sweep = "[study]\nber = [1e-6, 1e-5, 1e-4, 1e-3]\ndraws = 8";
  const QString cells = "[study]\nsampling = 'cells'\ntrials = 20_000";
  const auto run = [&](const QString& name, const QString& kind, const QString& more) {
    Settings settings = settingsOf(exampleFile(kind, "limit = 100\n" + more));
    settings.set("name", name);
    return scratch.campaigns().start(settings, {}).record.id;
  };
  run("Floats", "ber-sweep", sweep);
  run(awkward, "ber-sweep", "[faults]\nformat = 'int8'\n" + sweep);
  run("FP32", "resiliency", cells);
  run("=1+1", "resiliency", "[faults]\nformat = 'int8'\n" + cells);
  {
    Visit visit(scratch);
    openDialog(visit, "floats");
    visit.choose("panelCampaign", "2:");
    visit.click("addOverlay");
    for (const auto& [campaign, figure] : {std::pair{"1:", "ROC"},
                                           {"3:", "Failure rate by layer and bit"},
                                           {"4:", "Failure rate by layer and bit"}}) {
      visit.choose("panelCampaign", campaign);
      visit.choose("panelFigure", figure);
      visit.click("addPanel");
    }
    visit.choose("widthPreset", "One column");
    visit.type("fontSize", "8");
    QTest::keyClick(&visit.find<QWidget>("fontSize"), Qt::Key_Enter);
    visit.click("greyscale");
    visit.find<QWidget>("saveFigure");
    visit.read("True size: 85 ×");
    const QPixmap preview = visit.find<QLabel>("preview").pixmap();
    CHECK(std::abs(preview.deviceIndependentSize().width() / visit.window.screen()->physicalDotsPerInch() *
                       25.4 -
                   85) < 0.3);
    CHECK(preview.toImage().allGray());
    visit.photograph("figure-dialog");
    for (const char* name : {"f.pdf", "f.svg"}) save(visit, "saveFigure", scratch.path(name));
    for (const char* name : {"f.csv", "f.tex", "f.txt"}) save(visit, "saveData", scratch.path(name));
    visit.click("copyFigure");
    CHECK(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml") == readFile(scratch.path("f.svg")));
    visit.click("closeDialog");

    visit.goTo("Campaigns");
    visit.type("search", "");
    visit.find<TableView>().selectAll();
    visit.click("report");
    visit.chooseFile(scratch.path("report.pdf"));
    Visit::waitUntil([&] { return QFile::exists(scratch.path("report.pdf")); }, "the report");
    CHECK(readFile(scratch.path("report.pdf")).count("/Type /Page\n") > 8);
  }
  const QString svg = decodeText(readFile(scratch.path("f.svg")));
  CHECK_MENTIONS(svg, awkward.toHtmlEscaped());
  CHECK_MENTIONS(svg, "The campaigns differ in: faults.format.");
  const QString caption = decodeText(readFile(scratch.path("f.txt")));
  for (const char* part : {"(d) =1+1: ", "95% confidence intervals", "trials: 20,000", "draws: 8"})
    CHECK_MENTIONS(caption, part);
  CHECK_MENTIONS(decodeText(readFile(scratch.path("f.csv"))), "\nd,");
  const Sheet sheet =
      sheetOf(scratch.campaigns(), 1, "accuracy", scratch.campaigns().figureStyles(1)["accuracy"]);
  const auto scaleOf = [&](int panel) {
    return std::get<Heatmap>(sheet.figures.at(panel).content).scale.value_or(Range());
  };
  CHECK((scaleOf(2).low > 0 && scaleOf(2).low == scaleOf(3).low && scaleOf(2).high == scaleOf(3).high));

  REQUIRE(QProcess::execute(SEULA_PROGRAM, {"figure", "1", "accuracy", "--db", scratch.campaigns().database(),
                                            "-o", scratch.path("g.svg")}) == 0);
  CHECK((readFile(scratch.path("g.svg")) == readFile(scratch.path("f.svg"))));

  const CampaignId again = run("Floats", "ber-sweep", sweep);
  CHECK(scratch.campaigns().figureStyles(again) == scratch.campaigns().figureStyles(1));
  scratch.campaigns().remove(4);
  Visit visit(scratch);
  openDialog(visit, "floats");
  visit.read("True size: 85 ×");
  CHECK(visit.find<QDoubleSpinBox>("fontSize").value() == 8);
  CHECK(scratch.campaigns().figureStyles(again)["accuracy"].panels.size() == 2);
}

}  // namespace seula::test
