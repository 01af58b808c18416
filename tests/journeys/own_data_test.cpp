#include <QComboBox>
#include <QDir>
#include <QImage>
#include <QListWidget>
#include <QPainter>

#include <QAction>
#include "core/support/messages.h"

#include "tests/journeys/visit.h"
#include "ui/charts/figure_view.h"
#include "ui/widgets/picture_strip.h"

namespace seula::test {
namespace {

/// Bars of three slopes, a folder each.
QString folderOfBars(const Scratch& scratch, const QStringList& folders) {
  QString root = scratch.path("kuvat " + folders.front());
  for (int number = 0; number < 240; ++number) {
    const QString& name = folders[number % folders.size()];
    QImage image(60, 45, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setPen(QPen(Qt::white, 4 + number % 5));
    painter.drawLine(QLineF::fromPolar(90, 60.0 * (number % 3) + number % 11)
                         .translated(number % 3 == 2 ? 42 : 12, number % 3 == 0 ? 26 : 45));
    QDir().mkpath(root + '/' + name);
    REQUIRE(image.save(filled("%1/%2/%3.png", root, name, number)));
  }
  scratch.write("kuvat " + folders.front() + "/Thumbs.db", "stray");
  return root;
}

}  // namespace

TEST_CASE("A dropped folder is previewed, warned about, and learnt by a new last layer") {
  const Scratch scratch;
  scratch.copyExamples();
  Visit visit(scratch);
  visit.drop({scratch.path("cnn.safetensors"), folderOfBars(scratch, {"4", "1", "7"})});
  visit.read("near chance");
  visit.read("have no class: 1");
  const Picture& first = visit.find<PictureStrip>().pictures().front();
  CHECK(std::tuple(first.width, first.height, first.caption) == std::tuple(28, 28, QString("Trouser")));
  visit.photograph("folder");
  visit.goTo("Resiliency");
  visit.read("near chance");  // before Run is pressed
  visit.photograph("caution");

  const QString slopes = folderOfBars(scratch, {"flat", "rising", "falling"});
  visit.drop({slopes});
  visit.read("\"falling\" matches 0 of the model's class names");
  visit.window.workbench().showPage("train");
  QTest::keyClick(&visit.find<QComboBox>("study.architecture"), Qt::Key_End);
  visit.type("study.output", scratch.path("slopes.safetensors"));
  visit.click("run");
  visit.read("After epoch 10, the network gets 100.0%");
  visit.waitUntilIdle();
  CHECK(std::get<Curves>(visit.find<FigureView>("accuracy").figure().content).series[0].points.size() == 10);
  visit.photograph("fine-tuning");

  visit.drop({scratch.path("slopes.safetensors")});
  visit.read("3 classes");
  visit.read("of 240 samples right");
  visit.goTo("Start");
  CHECK_MENTIONS(visit.find<QListWidget>("recentFiles").item(1)->text(), "kuvat flat");
}

TEST_CASE("Choosing a GPU that is not there says so, and campaigns stay on the processor") {
  if (errorOf([] { checkDevice("cuda"); }).isEmpty()) SKIP("There is a CUDA device");
  const Scratch scratch;
  Visit visit(scratch);
  visit.window.findChild<QAction*>("cuda")->trigger();
  visit.read("build against a CUDA LibTorch");
  visit.photograph("no-gpu");
  CHECK(visit.window.findChild<QAction*>("cpu")->isChecked());
  scratch.copyExamples();
  visit.drop({scratch.path("cnn.safetensors"), scratch.path("fashion-images-idx3-ubyte.gz")});
  visit.goTo("Resiliency");
  visit.click("run");
  visit.waitUntilIdle();
  visit.read("A random flip fails");
  visit.photograph("guided");
  visit.openTab(1);
  visit.photograph("guided-classes");
}

}  // namespace seula::test
