#include <QLocale>

#include "core/results/wording.h"
#include "core/support/messages.h"
#include "ui/charts/grid_drawing.h"

namespace seula {
namespace {

class MatrixDrawing final : public GridDrawing {
 public:
  explicit MatrixDrawing(const Matrix& matrix)
      : GridDrawing(matrix.rows, matrix.columns, matrix.valueTitle),
        values_(matrix.values),
        counts_(matrix.counts),
        holdsShares_(matrix.holdsShares) {
    if (holdsShares_) return;
    for (const double value : matrix.scale ? std::vector{matrix.scale->low} : values_) {
      if (value < least_) least_ = std::floor(value * 5) / 5;
    }
  }

 private:
  double positionOf(double value) const { return holdsShares_ ? value : (value - least_) / (1 - least_); }
  QString textOf(double value, int digits) const {
    return holdsShares_ ? percentText(value, digits) : QLocale().toString(value, 'f', digits);
  }

  Hit describeCell(std::size_t cell) const override {
    const double value = values_[cell];
    return {std::isnan(value) ? Text::tr("No samples") : filled("%1: %2", valueTitle(), textOf(value, 3))};
  }

  std::vector<Tick> ticks(double /*most*/) const override {
    std::vector<Tick> ticks;
    const double least = holdsShares_ ? 0 : least_;
    for (const double value : {least, (least + 1) / 2, 1.0})
      ticks.push_back({positionOf(value), textOf(value, 1)});
    return ticks;
  }

  void paintCell(QPainter& painter, const ChartStyle& style, const QRectF& box,
                 std::size_t cell) const override {
    const double value = values_[cell];
    const QRectF face = faceOf(box);
    if (std::isnan(value)) {
      painter.setPen(QPen(style.ink(0.3), 0.8));
      painter.drawLine(face.bottomLeft(), face.topRight());
      return;
    }
    const bool isBlank = holdsShares_ && value == 0;
    const QColor colour = isBlank ? style.ink(0.07) : style.rampColour(positionOf(value));
    painter.fillRect(face, colour);
    QString text = counts_.empty()
                       ? textOf(value, 2)
                       : filled("%1 (%2)", countText(counts_[cell]), textOf(value, value < 0.1 ? 2 : 3));
    if (!counts_.empty() && style.widthOf(text) + 4 > face.width()) text = countText(counts_[cell]);
    if ((isBlank && counts_.empty()) || style.widthOf(text) + 4 > face.width() ||
        0.8 * style.lineHeight() > face.height())
      return;
    painter.setPen(qGray(colour.rgb()) < 130 ? Qt::white : Qt::black);
    painter.drawText(face, Qt::AlignCenter | Qt::TextDontClip, text);
  }

  std::vector<double> values_;
  std::vector<std::int64_t> counts_;
  bool holdsShares_;
  double least_ = 0.8;  // where the colours start, for numbers that are no shares
};

class MarksDrawing final : public GridDrawing {
 public:
  explicit MarksDrawing(const Matrix& matrix)
      : GridDrawing(matrix.rows, matrix.columns, matrix.valueTitle),
        marks_(matrix.values),
        columns_(static_cast<int>(matrix.columns.labels.size())) {}

 private:
  Hit describeCell(std::size_t cell) const override {
    if (std::isnan(marks_[cell])) return {};
    return {.readout = filled("%1: %2", valueTitle(), marks_[cell] == 1 ? Text::tr("yes") : Text::tr("no")),
            .mark = QPoint(static_cast<int>(cell) % columns_, static_cast<int>(cell) / columns_)};
  }

  std::vector<Tick> ticks(double /*most*/) const override { return {}; }

  void paintCell(QPainter& painter, const ChartStyle& style, const QRectF& box,
                 std::size_t cell) const override {
    if (!std::isnan(marks_[cell]))
      painter.fillRect(faceOf(box), marks_[cell] == 1 ? style.seriesColour(0) : style.ink(0.07));
  }

  std::vector<KeyEntry> key() const override {
    return {{valueTitle(), [](QPainter& painter, const ChartStyle& style, const QRectF& face) {
               painter.fillRect(face, style.seriesColour(0));
             }}};
  }

  std::vector<double> marks_;
  int columns_;
};

}  // namespace

std::unique_ptr<Drawing> makeDrawing(const Matrix& matrix) {
  if (matrix.holdsMarks) return std::make_unique<MarksDrawing>(matrix);
  return std::make_unique<MatrixDrawing>(matrix);
}

}  // namespace seula
