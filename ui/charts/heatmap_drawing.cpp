#include <algorithm>

#include "core/support/messages.h"
#include "ui/charts/category_axis.h"
#include "ui/charts/rate_scale.h"

namespace seula {
namespace {

/// The highest rates stand out most from the background.
QColor colourAt(const ChartStyle& style, double position) {
  return heatColour(style.isDark() ? 0.85 * (1 - position) : position);
}

class HeatmapDrawing final : public Drawing {
 public:
  HeatmapDrawing(const QString& title, Heatmap heatmap) : Drawing(title), heatmap_(std::move(heatmap)) {
    std::vector<double> rates;
    rates.reserve(heatmap_.cells.size());
    for (const Rate& cell : heatmap_.cells) rates.push_back(cell.estimate.value);
    scale_ = RateScale::logarithmic(rates);
  }

  double naturalHeight() const override {
    const auto rows = static_cast<double>(heatmap_.rows.labels.size());
    return std::min(125 + std::max(std::min(24 * rows, 180.0), 16 * rows), 1600.0);
  }

  Hit hit(QPointF position) const override {
    if (!plot().contains(position)) return {};
    const int row = rows_.indexAt(plot(), position);
    const int column = columns_.indexAt(plot(), position);
    if (!cell(row, column).exists) return {};
    const QString& label = heatmap_.rows.labels[row];
    return {filled("%1\n%2: %3\n%4", label, heatmap_.columns.title.section(" (", 0, 0),
                   heatmap_.columns.labels[column], readoutOf(heatmap_.valueTitle, cell(row, column))),
            label, rows_.slot(plot(), row) & columns_.slot(plot(), column)};
  }

 private:
  const Rate& cell(int row, int column) const {
    return heatmap_.cells[row * heatmap_.columns.labels.size() + column];
  }

  Placement paintContent(QPainter& painter, const Frame& frame) override {
    const ChartStyle& style = frame.style;
    rows_ = {heatmap_.rows, Qt::Vertical, frame.window.top(), frame.window.bottom()};
    columns_ = {heatmap_.columns, Qt::Horizontal, frame.window.left(), frame.window.right()};
    const double line = style.lineHeight();
    const double left = rows_.thickness(style, 0, 0.3 * frame.area.width());
    const double right = 2.8 * line + style.widthOf(RateScale::tickText(scale_.ticks().front())) + 6;
    const double below =
        columns_.thickness(style, frame.area.width() - left - right, 0.32 * frame.area.height());
    const QRectF plot = frame.area.adjusted(left, 0, -right, -below - 1.2 * line);

    for (int row = rows_.first(); row < rows_.end(); ++row) {
      for (int column = columns_.first(); column < columns_.end(); ++column) {
        paintCell(painter, style, rows_.slot(plot, row) & columns_.slot(plot, column), cell(row, column));
      }
      if (heatmap_.rows.labels[row] != frame.selected) continue;
      painter.setPen(QPen(style.seriesColour(0), 1.5));
      painter.setBrush(Qt::NoBrush);
      painter.drawRect(rows_.slot(plot, row).adjusted(0, 0, 0, -1));
    }
    rows_.paint(painter, frame, plot, left);
    columns_.paint(painter, frame, plot, below);
    paintColourBar(painter, style, {plot.right() + 0.8 * line, plot.top(), 0.8 * line, plot.height()},
                   frame.area.right());
    paintKey(painter, style, {plot.left(), frame.area.bottom() - line});
    return {plot, {columns_.start(), rows_.start(), columns_.extent(), rows_.extent()}};
  }

  void paintCell(QPainter& painter, const ChartStyle& style, const QRectF& box, const Rate& rate) const {
    if (!rate.exists) return;
    const double size = std::min(box.width(), box.height());
    const double inset = size > 6 ? 0.6 : 0;
    const QRectF face = box.adjusted(inset, inset, -inset, -inset);
    if (rate.trials == 0) {
      painter.setPen(QPen(style.ink(0.3), 0.8));
      painter.drawLine(face.bottomLeft(), face.topRight());
    } else {
      painter.fillRect(
          face, rate.events > 0 ? colourAt(style, scale_.position(rate.estimate.value)) : style.ink(0.07));
    }
    if (rate.trials > 0 && rate.events == 0 && size > 6) {
      painter.fillRect(QRectF(face.center() - QPointF(0.9, 0.9), QSizeF(1.8, 1.8)), style.ink(0.4));
    }
  }

  void paintColourBar(QPainter& painter, const ChartStyle& style, const QRectF& bar, double rightEdge) const {
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    for (int stop = 0; stop <= 10; ++stop) gradient.setColorAt(stop / 10.0, colourAt(style, stop / 10.0));
    painter.fillRect(bar, gradient);
    painter.setPen(style.ink(0.85));
    for (const double tick : scale_.ticks()) {
      const double height = bar.bottom() - scale_.position(tick) * bar.height();
      painter.drawLine(QPointF(bar.right(), height), QPointF(bar.right() + 3, height));
      painter.drawText(QRectF(bar.right() + 5, height, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                       RateScale::tickText(tick));
    }
    paintAxisTitle(painter, style, heatmap_.valueTitle, Qt::Vertical, {rightEdge, bar.top(), 0, bar.height()},
                   style.lineHeight());
  }

  void paintKey(QPainter& painter, const ChartStyle& style, QPointF corner) const {
    const double line = style.lineHeight();
    for (const auto& [trials, text] :
         {std::pair{1, Text::tr("No failure seen")}, std::pair{0, Text::tr("Not sampled")}}) {
      paintCell(painter, style, QRectF(corner, QSizeF(line, line)), {.trials = trials});
      painter.setPen(style.ink(0.7));
      painter.drawText(QRectF(corner.x() + 1.3 * line, corner.y(), 0, line),
                       Qt::AlignVCenter | Qt::TextDontClip, text);
      corner.rx() += 2.6 * line + style.widthOf(text);
    }
  }

  Heatmap heatmap_;
  RateScale scale_;
  CategoryAxis rows_;
  CategoryAxis columns_;
};

}  // namespace

std::unique_ptr<Drawing> makeDrawing(const QString& title, const Heatmap& heatmap) {
  return std::make_unique<HeatmapDrawing>(title, heatmap);
}

}  // namespace seula
