#include <QTest>
#include <QXmlStreamReader>

#include "core/results/latex.h"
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
    for (const char* name : {"f.svg", "f.pdf", "f.PNG", "f.csv"})
      exportSheet(sheetOf(figure), {}, scratch.path(name));
    CHECK(textsIn(readFile(scratch.path("f.svg"))).contains(awkward));
    CHECK_FALSE(readFile(scratch.path("f.svg")).contains("<image"));
    CHECK(readFile(scratch.path("f.pdf")).startsWith("%PDF"));
    CHECK(QImage(scratch.path("f.PNG")).width() > 2000);
    CHECK(parseCsv(decodeText(readFile(scratch.path("f.csv"))), ',').size() ==
          dataOf(figure).rows.size() + 1);
  }
  CHECK_MENTIONS(errorOf([&] { exportSheet(sheetOf(heatmap()), {}, scratch.path("f.jpg")); }), "must end in");
  CHECK_MENTIONS(errorOf([&] { exportSheet(sheetOf(heatmap()), {}, scratch.path("gone/f.svg")); }),
                 "cannot be written");
}

TEST_CASE("A figure has the size, type and greys that its style asks for") {
  const FigureStyle style{.width = 85, .height = 60, .fontSize = 8, .isGrey = true};
  const PaperSheet paper(sheetOf(heatmap()), style);
  const QString svg = decodeText(paper.svg());
  CHECK_MENTIONS(svg, R"(width="85mm" height="60mm")");
  CHECK_MENTIONS(svg, R"(viewBox="0 0 240.945 170.079")");   // points
  CHECK_MENTIONS(svg, "matrix(0.666667,0,0,0.666667,0,0)");  // of type 12 high
  CHECK(paper.pdf().contains("/MediaBox [0 0 241.0"));
  CHECK(paper.pdf().contains("/ToUnicode"));
  CHECK_FALSE(paper.pdf().contains("/Subtype /Image"));
  CHECK(paper.image(600).size() == QSize(2008, 1417));
  CHECK(paper.image(150).allGray());
  CHECK_MENTIONS(errorOf([&] { PaperSheet(sheetOf(heatmap()), {.width = 40, .fontSize = 20}); }),
                 "too narrow");
  CHECK_MENTIONS(errorOf([&] { PaperSheet(sheetOf(heatmap()), {.font = "No such"}); }), "not installed");
  CHECK_MENTIONS(errorOf([&] { PaperSheet(sheetOf(heatmap()), {.width = 600}).image(2400); }), "too large");
}

TEST_CASE("Names stay text in LaTeX and in a spreadsheet") {
  const Table table{.columns = {"class", "rate"},
                    .rows = {{"<b>&\"'", 0.5}, {"=1+1", 0.25}, {"50%_x", Field()}, {"[a--b\\", 1.0}}};
  CHECK(latexOf(table).endsWith(R"(\begin{tabular}{lr}
\toprule
Class & Failure rate \\
\midrule
\textless{}b\textgreater{}\&\textquotedbl{}\textquotesingle{} & 50.0\% \\
=1+1 & 25.0\% \\
50\%\_x &  \\
{[}a-{}-b\textbackslash{} & 100\% \\
\bottomrule
\end{tabular}
)"));
  CHECK(csvOf(table).starts_with("class,rate\n\"<b>&\"\"'\",0.5\n'=1+1,0.25\n50%_x,\n"));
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
