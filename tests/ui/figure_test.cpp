#include <QTest>
#include <QXmlStreamReader>

#include "core/support/files.h"
#include "tests/scratch.h"
#include "ui/charts/figure_export.h"
#include "ui/charts/figure_view.h"

namespace seula::test {
namespace {

const QString awkward = "<b>&\"' %1";
const std::vector<Rate> rates{{.trials = 100, .events = 25, .estimate = {0.25, 0.17, 0.35}},
                              {.trials = 100, .estimate = {0, 0, 0.036}},
                              {}};

Figure heatmap() {
  return {"heatmap", "Title", Heatmap{{"Rows", {awkward}}, {"Columns", {"=a", "b", "c"}}, "Rate", rates}};
}

QStringList textsIn(const QByteArray& svg) {
  QStringList texts;
  QXmlStreamReader reader(svg);
  while (!reader.atEnd()) {
    if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
      texts << reader.readElementText();
  }
  CHECK_FALSE(reader.hasError());
  return texts;
}

}  // namespace

TEST_CASE("Every kind of figure exports as SVG with real text, PDF, PNG and CSV") {
  const Scratch scratch;
  for (const Figure& figure :
       {heatmap(), Figure{"bars", "Title", Bars{{"Kinds", {awkward, "b", "c"}}, "Rate", rates}},
        Figure{"curves", "Title", Curves{{awkward}, {"y"}, {{"one", {{1, 2}, {2, 5}}}}}},
        Figure{"bands", "Title",
               Curves{{"x", Scale::Logarithmic},
                      {"y", Scale::Percent, Range{0, 1}},
                      {{awkward, {{1e-12, 0}, {1e-3, 1e30}}, {{0, 0.1}, {0.4, 1}}}, {"undefined"}}}},
        Figure{"matrix", "Title",
               Matrix{{"Rows", {awkward}}, {"Columns", {"a", "b"}}, "Value", {-0.5, std::nan("")}}}}) {
    CAPTURE(figure.name);
    for (const char* name : {"f.svg", "f.pdf", "f.PNG", "f.csv"}) exportFigure(figure, scratch.path(name));
    CHECK(textsIn(readFile(scratch.path("f.svg"))).contains(awkward));
    CHECK_FALSE(readFile(scratch.path("f.svg")).contains("<image"));
    CHECK(readFile(scratch.path("f.pdf")).startsWith("%PDF"));
    CHECK(QImage(scratch.path("f.PNG")).width() > 2000);
    CHECK(parseCsv(decodeText(readFile(scratch.path("f.csv"))), ',').size() ==
          dataOf(figure).rows.size() + 1);
  }
  CHECK_MENTIONS(errorOf([&] { exportFigure(heatmap(), scratch.path("f.jpg")); }), "must end in");
  CHECK_MENTIONS(errorOf([&] { exportFigure(heatmap(), scratch.path("gone/f.svg")); }), "cannot be written");
}

TEST_CASE("The pointer tells a rate, no failure and no sample apart, and dragging zooms") {
  FigureView view;
  view.setFigure(heatmap());
  view.resize(900, 300);
  view.show();
  const auto readoutAt = [&](int x) {
    view.grab();
    QTest::mouseClick(&view, Qt::LeftButton, {}, {x, 120});
    return view.hovered().readout;
  };
  CHECK_MENTIONS(readoutAt(200), "25.0%\nInterval: 17.0% to 35.0%\n25 of 100");
  CHECK_MENTIONS(readoutAt(450), "No failure seen (below 3.60%)");
  CHECK_MENTIONS(readoutAt(720), "Not sampled");

  QTest::mousePress(&view, Qt::LeftButton, {}, {420, 100});
  QTest::mouseRelease(&view, Qt::LeftButton, {}, {470, 140});
  CHECK_MENTIONS(readoutAt(200), "No failure seen");
  QTest::mouseDClick(&view, Qt::LeftButton);
  CHECK_MENTIONS(readoutAt(200), "25 of 100");
}

TEST_CASE("The heat colours only get darker") {
  for (int step = 1; step <= 20; ++step)
    CHECK(qGray(ChartStyle::forPaper().rampColour(step / 20.0).rgb()) <
          qGray(ChartStyle::forPaper().rampColour((step - 1) / 20.0).rgb()));
}

}  // namespace seula::test
