#include "tests/ui/text_audit.h"

#include <QPaintEngine>

namespace seula::test {
namespace {

struct PaintedText {
  QString text;
  QRectF box;
};

class TextRecorder final : public QPaintEngine {
 public:
  TextRecorder() : QPaintEngine(AllFeatures) {}

  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  Type type() const override { return User; }
  void updateState(const QPaintEngineState& /*state*/) override {}
  void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
  void drawPath(const QPainterPath& /*path*/) override {}
  void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
    const double height = 0.72 * item.font().pixelSize();  // of capitals
    if (!item.text().trimmed().isEmpty())
      texts.push_back(
          {item.text(), painter()->transform().mapRect(
                            QRectF(baseline.x() + 0.5, baseline.y() - height, item.width() - 1, height))});
  }

  std::vector<PaintedText> texts;
};

class RecordingPaper final : public QImage {
 public:
  using QImage::QImage;
  QPaintEngine* paintEngine() const override { return &recorder; }

  mutable TextRecorder recorder;
};

}  // namespace

QStringList spoiltTexts(const PaperSheet& paper) {
  RecordingPaper device((4 * paper.millimetres()).toSize(), QImage::Format_Mono);
  {
    QPainter painter(&device);
    paper.paint(painter, device.rect());
  }
  const std::vector<PaintedText>& texts = device.recorder.texts;
  QStringList spoilt;
  if (texts.size() < 3) spoilt << "there is hardly any text";
  for (auto one = texts.begin(); one != texts.end(); ++one) {
    if (!QRectF(device.rect()).contains(one->box) || one->text.contains(u'…')) spoilt << "cut: " + one->text;
    for (auto other = texts.begin(); other != one; ++other) {
      if (one->box.intersects(other->box)) spoilt << one->text + " over " + other->text;
    }
  }
  return spoilt;
}

}  // namespace seula::test
