#include "ui/charts/grid_drawing.h"

#include <algorithm>

#include "core/support/messages.h"

namespace seula {

double GridDrawing::naturalHeight() const {
  const auto rows = static_cast<double>(rowAxis_.labels.size());
  return std::min(125 + std::max(std::min(24 * rows, 180.0), (rowAxis_.isCounting ? 7 : 16) * rows), 1600.0);
}

Hit GridDrawing::hit(QPointF position) const {
  if (!plot().contains(position)) return {};
  const int row = rows_.indexAt(plot(), position);
  const int column = columns_.indexAt(plot(), position);
  Hit hit = describeCell(cellAt(row, column));
  if (hit.readout.isEmpty()) return {};
  hit.label = rowAxis_.labels[row];
  hit.place =
      filled("%1\n%2: %3", hit.label, columnAxis_.title.section(" (", 0, 0), columnAxis_.labels[column]);
  hit.readout.prepend(hit.place + '\n');
  hit.outline = rows_.slot(plot(), row) & columns_.slot(plot(), column);
  return hit;
}

QRectF GridDrawing::faceOf(const QRectF& box) {
  const double inset = std::min(box.width(), box.height()) > 6 ? 0.6 : 0;
  return box.adjusted(inset, inset, -inset, -inset);
}

void GridDrawing::paintKeyEntry(QPainter& painter, const ChartStyle& style, QPointF& corner,
                                const QString& text, const std::function<void(const QRectF&)>& paintFace) {
  const double line = style.lineHeight();
  paintFace(faceOf(QRectF(corner, QSizeF(line, line))));
  painter.setPen(style.ink(0.7));
  painter.drawText(QRectF(corner.x() + 1.3 * line, corner.y(), 0, line), Qt::AlignVCenter | Qt::TextDontClip,
                   text);
  corner.rx() += 2.6 * line + style.widthOf(text);
}

Drawing::Placement GridDrawing::paintContent(QPainter& painter, const Frame& frame) {
  const ChartStyle& style = frame.style;
  rows_ = {rowAxis_, Qt::Vertical, frame.window.top(), frame.window.bottom()};
  columns_ = {columnAxis_, Qt::Horizontal, frame.window.left(), frame.window.right()};
  const double line = style.lineHeight();
  const double left = rows_.thickness(style, 0, 0.3 * frame.area.width());
  double right = 0;
  for (const Tick& tick : ticks()) right = std::max(right, 2.8 * line + style.widthOf(tick.text) + 6);
  const double below =
      columns_.thickness(style, frame.area.width() - left - right, 0.32 * frame.area.height());
  const QRectF plot = frame.area.adjusted(left, 0, -right, -below - 1.2 * line);

  for (int row = rows_.first(); row < rows_.end(); ++row) {
    for (int column = columns_.first(); column < columns_.end(); ++column)
      paintCell(painter, style, rows_.slot(plot, row) & columns_.slot(plot, column), cellAt(row, column));
    if (rowAxis_.labels[row] != frame.selected) continue;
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

void GridDrawing::paintColourBar(QPainter& painter, const ChartStyle& style, const QRectF& bar,
                                 double rightEdge) const {
  if (ticks().empty()) return;
  QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
  for (int stop = 0; stop <= 10; ++stop) gradient.setColorAt(stop / 10.0, style.rampColour(stop / 10.0));
  painter.fillRect(bar, gradient);
  painter.setPen(style.ink(0.85));
  for (const auto& [position, text] : ticks()) {
    const double height = bar.bottom() - position * bar.height();
    painter.drawLine(QPointF(bar.right(), height), QPointF(bar.right() + 3, height));
    painter.drawText(QRectF(bar.right() + 5, height, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, text);
  }
  paintAxisTitle(painter, style, valueTitle_, Qt::Vertical, {rightEdge, bar.top(), 0, bar.height()},
                 style.lineHeight());
}

}  // namespace seula
