#include <QAction>
#include <QMenu>
#include <QPushButton>
#include <QStyleHints>

#include "core/support/files.h"
#include "tests/journeys/visit.h"
#include "ui/charts/figure_view.h"
#include "ui/widgets/table_view.h"

namespace seula::test {

TEST_CASE("One click runs the example, and its heatmap fills, answers the pointer and exports") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.photograph("start");
  visit.click("cnnExample");
  visit.read("Provisional");
  visit.photograph("running");
  visit.read("from 400,000 trials");
  visit.waitUntilIdle();
  CHECK(scratch.campaigns().view(1).record.engine == "fast");

  auto& heatmap = visit.find<FigureView>("heatmap");
  CHECK(std::ranges::all_of(std::get<Heatmap>(heatmap.figure().content).cells,
                            [](const Rate& cell) { return cell.trials == 2500; }));
  heatmap.grab();
  QTest::mouseClick(&heatmap, Qt::LeftButton, {}, {heatmap.width() / 5, heatmap.height() / 3});
  CHECK_MENTIONS(heatmap.hovered().readout, "Interval: ");
  const QString layer = heatmap.hovered().label;
  visit.read("Trials: 2,500");  // the click leads to the cell's trials
  visit.goTo("Resiliency");
  visit.read("About ");  // the time that another run would take
  for (const int tab : {0, 1, 2, 3}) {
    visit.openTab(tab);
    visit.photograph(filled("resiliency-%1", tab));
  }
  CHECK(visit.find<TableView>().model()->rowCount() == 5);
  visit.openTab(2);
  QGuiApplication::styleHints()->setColorScheme(Qt::ColorScheme::Dark);
  visit.photograph("dark");
  QGuiApplication::styleHints()->unsetColorScheme();

  heatmap.findChild<QAction*>("exportFigure")->trigger();
  visit.click("saveFigure");
  visit.chooseFile(scratch.path("figure.svg"));
  visit.click("closeDialog");
  CHECK(readFile(scratch.path("figure.svg")).contains("conv1.weight"));
  visit.find<QPushButton>("exportTable").menu()->actions().front()->trigger();
  visit.chooseFile(scratch.path("cells.csv"));
  Visit::waitUntil([&] { return QFile::exists(scratch.path("cells.csv")); }, "the table");
  CHECK(decodeText(readFile(scratch.path("cells.csv"))) == scratch.exported(1, "cells"));

  visit.goTo("Model");
  visit.read("of 2,000 samples right");
  CHECK_MENTIONS(visit.find<FigureView>("histogram").figure().title, layer);
  CHECK(visit.find<TableView>().selectedKey() == layer);
  visit.photograph("model");
}

TEST_CASE("A campaign is paused, cancelled, left running at closing, and resumed to the same result") {
  const Scratch scratch;
  const QString file = scratch.write("long.toml", exampleFile("resiliency", "[study]\ntrials = 900_000"));
  const auto status = [&] { return scratch.campaigns().view(1).record.status; };
  {
    Visit visit(scratch);
    visit.drop({file});
    CHECK(scratch.campaigns().list().empty());  // opening starts nothing
    visit.click("run");
    visit.read("Provisional");
    visit.click("pause");
    visit.read("Paused");
    visit.click("pause");
    visit.read("· Running");
    visit.click("cancel");
    visit.waitUntilIdle();
    CHECK(status() == Status::Cancelled);

    visit.goTo("Campaigns");
    visit.clickFirstRow();
    visit.click("resume");
    visit.read("· Running");
  }
  CHECK(status() == Status::Cancelled);

  Visit visit(scratch);
  visit.goTo("Campaigns");
  visit.clickFirstRow();
  visit.click("resume");
  visit.read("· Finished");
  scratch.campaigns().start(settingsOf(readFile(file)), {});
  CHECK(scratch.exported(1, "cells") == scratch.exported(2, "cells"));
}

TEST_CASE("Campaigns are searched, renamed, annotated, duplicated and deleted") {
  const Scratch scratch;
  for (const char* kind : {"resiliency", "baseline"})
    scratch.campaigns().start(settingsOf(exampleFile(kind, "limit = 50")), {});
  Visit visit(scratch);
  visit.goTo("Campaigns");
  visit.clickFirstRow();
  visit.click("open");
  visit.read("of 50 samples right");
  visit.photograph("baseline");

  visit.goTo("Campaigns");
  visit.type("search", "RESIL");
  visit.clickFirstRow();
  visit.type("campaignName", "<b>&\"' =1+1");
  visit.type("campaignNotes", "for the report");
  Visit::waitUntil([&] { return scratch.campaigns().view(1).record.notes == "for the report"; }, "the notes");
  CHECK(scratch.campaigns().view(1).record.name == "<b>&\"' =1+1");

  visit.click("duplicate");
  visit.type("study.margin", "0.5");
  visit.click("run");
  visit.read("Campaign 3 · <b>&\"' =1+1 (copy) · Finished");
  CHECK(scratch.campaigns().view(3).settings.number("study.margin") == 0.005);

  visit.goTo("Campaigns");
  visit.type("search", "");
  Visit::waitUntil([&] { return visit.find<TableView>().model()->rowCount() == 3; }, "three campaigns");
  visit.photograph("campaigns");
  visit.type("search", "report");
  visit.clickFirstRow();
  visit.click("delete");
  CHECK(scratch.campaigns().list().size() == 3);
  visit.click("confirmDelete");
  Visit::waitUntil([&] { return scratch.campaigns().list().size() == 2; }, "the deletion");
  CHECK(scratch.campaigns().list().front().id == 2);
}

TEST_CASE("Dropped files are checked in place, and the form saves as a campaign file") {
  const Scratch scratch;
  scratch.copyExamples();
  Visit visit(scratch);
  visit.drop({scratch.write("broken.onnx", "not a model")});
  visit.read("not an ONNX model");
  visit.drop({scratch.path("mlp.safetensors"), scratch.path("fashion-images-idx3-ubyte.gz")});
  visit.read("of 2,000 samples right");

  visit.goTo("Resiliency");
  visit.type("study.trials", "1,000");
  visit.click("run");
  visit.read("study.trials must be a whole number");
  visit.click("more");
  visit.photograph("error");
  CHECK_FALSE(QFile::exists(scratch.campaigns().database()));

  visit.type("study.trials", "1000");
  visit.window.findChild<QAction*>("saveCampaignFile")->trigger();
  visit.chooseFile(scratch.path("saved"));
  const Settings saved = settingsOf(readFile(scratch.path("saved.toml")));
  CHECK(saved.text("model.path") == "/folder/mlp.safetensors");
  CHECK(saved.integer("study.trials") == 1000);
}

TEST_CASE("A fault list is replayed in the window") {
  const Scratch scratch;
  QString list = "layer,index,bit\n";
  for (int fault = 0; fault < 90; ++fault)
    list += filled("conv%1,%2,%3\n", 1 + fault % 3, fault, 31 - fault / 6);
  scratch.write("list.csv", list.toUtf8());
  Visit visit(scratch);
  visit.drop(
      {scratch.write("replay.toml", exampleFile("replay", "limit = 500\n[faults]\nlist = 'list.csv'"))});
  visit.click("run");
  visit.read("of 45,000 trials");
  visit.waitUntilIdle();
  visit.photograph("replay");
}

TEST_CASE("A network is trained in the window") {
  const Scratch scratch;
  Visit visit(scratch);
  visit.drop({scratch.write(
      "train.toml", exampleFile("train", "[study]\narchitecture = 'mlp'\noutput = 'new.safetensors'"))});
  visit.click("run");
  visit.read("After epoch 10");
  visit.waitUntilIdle();
  visit.photograph("train");
  CHECK(QFile::exists(scratch.path("new.safetensors")));
  visit.click("run");
  visit.read("needs the key \"study.output\"");  // a second run does not replace it
}

}  // namespace seula::test
