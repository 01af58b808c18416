#include "core/support/messages.h"
#include "ui/charts/grid_drawing.h"
#include "ui/charts/rate_scale.h"

namespace seula {
namespace {

class HeatmapDrawing final : public GridDrawing {
 public:
  explicit HeatmapDrawing(const Heatmap& heatmap)
      : GridDrawing(heatmap.rows, heatmap.columns, heatmap.valueTitle), cells_(heatmap.cells) {
    std::vector<double> rates;
    rates.reserve(cells_.size());
    for (const Rate& cell : cells_) rates.push_back(cell.estimate.value);
    scale_ = RateScale::logarithmic(rates, heatmap.scale);
  }

 private:
  Hit describeCell(std::size_t cell) const override {
    const Rate& rate = cells_[cell];
    return rate.exists ? Hit{.readout = readoutOf(valueTitle(), rate), .source = rate.source} : Hit{};
  }

  std::vector<Tick> ticks(double most) const override {
    std::vector<Tick> ticks;
    for (const double rate : scale_.ticks(most))
      ticks.push_back({scale_.position(rate), RateScale::tickText(rate)});
    return ticks;
  }

  void paintCell(QPainter& painter, const ChartStyle& style, const QRectF& box,
                 std::size_t cell) const override {
    if (cells_[cell].exists) paintRate(painter, style, faceOf(box), cells_[cell]);
  }

  void paintRate(QPainter& painter, const ChartStyle& style, const QRectF& face, const Rate& rate) const {
    if (rate.trials == 0) {
      painter.setPen(QPen(style.ink(0.3), 0.8));
      painter.drawLine(face.bottomLeft(), face.topRight());
      return;
    }
    painter.fillRect(
        face, rate.events > 0 ? style.rampColour(scale_.position(rate.estimate.value)) : style.ink(0.07));
    if (rate.events == 0 && std::min(face.width(), face.height()) > 5)
      painter.fillRect(QRectF(face.center() - QPointF(0.9, 0.9), QSizeF(1.8, 1.8)), style.ink(0.4));
  }

  std::vector<KeyEntry> key() const override {
    const auto faceAfter = [this](int trials) {
      return [this, trials](QPainter& painter, const ChartStyle& style, const QRectF& face) {
        paintRate(painter, style, face, {.trials = trials});
      };
    };
    return {{Text::tr("No failure seen"), faceAfter(1)}, {Text::tr("Not sampled"), faceAfter(0)}};
  }

  std::vector<Rate> cells_;
  RateScale scale_;
};

}  // namespace

std::unique_ptr<Drawing> makeDrawing(const Heatmap& heatmap) {
  return std::make_unique<HeatmapDrawing>(heatmap);
}

}  // namespace seula
