#include "ui/charts/grid_drawing.h"

#include <algorithm>
#include <ranges>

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

double GridDrawing::tickWidth(const ChartStyle& style) const {
  double widest = 0;
  for (const Tick& tick : ticks(100)) widest = std::max(widest, style.widthOf(tick.text));
  return widest;
}

bool GridDrawing::hasBarBelow(const ChartStyle& style, double width) const {
  return style.isPaper && width < 36 * style.lineHeight() && tickWidth(style) > 0;
}

std::vector<QPointF> GridDrawing::keyLayout(const ChartStyle& style, double width) const {
  std::vector<QPointF> corners;
  QPointF next;
  for (const KeyEntry& entry : key()) {
    const double needed = 1.3 * style.lineHeight() + style.widthOf(entry.text);
    if (next.x() > 0 && next.x() + needed > width) next = {0, next.y() + 1.2 * style.lineHeight()};
    corners.push_back(next);
    next.rx() += needed + 1.3 * style.lineHeight();
  }
  return corners;
}

double GridDrawing::remarksHeight(const ChartStyle& style, double width) const {
  const std::vector<QPointF> corners = keyLayout(style, width);
  return (corners.empty() ? 0 : corners.back().y() + 1.2 * style.lineHeight()) +
         (hasBarBelow(style, width) ? 2.4 * style.lineHeight() + style.heightOf(valueTitle_, width) : 0);
}

double GridDrawing::plotHeightOnPaper(const ChartStyle& style, double width) const {
  const auto rows = static_cast<double>(rowAxis_.labels.size());
  const double cells = std::clamp((rowAxis_.isCounting ? 0.5 : 0.95) * style.lineHeight() * rows,
                                  std::min(30 * rows + 40, 150.0), 1600.0);
  return cells +
         CategoryAxis(columnAxis_, Qt::Horizontal, 0, 1).thickness(style, {width, 1.5 * cells}, 0.55 * width);
}

void GridDrawing::paintKey(QPainter& painter, const ChartStyle& style, QRectF& area) const {
  const std::vector<QPointF> corners = keyLayout(style, area.width());
  if (corners.empty()) return;
  const double line = style.lineHeight();
  area.setBottom(area.bottom() - corners.back().y() - 1.2 * line);
  const std::vector<KeyEntry> entries = key();
  for (const auto& [entry, corner] : std::views::zip(entries, corners)) {
    const QRectF face(area.bottomLeft() + corner + QPointF(0, 0.2 * line), QSizeF(line, line));
    entry.paintFace(painter, style, faceOf(face));
    painter.setPen(style.ink(0.7));
    painter.drawText(face.translated(1.3 * line, 0), Qt::AlignVCenter | Qt::TextDontClip, entry.text);
  }
}

void GridDrawing::paintBarBelow(QPainter& painter, const ChartStyle& style, QRectF& area) const {
  const double line = style.lineHeight();
  paintAxisTitle(painter, style, valueTitle_, Qt::Horizontal, area, area, area.bottom());
  area.setBottom(area.bottom() - 2.4 * line - style.heightOf(valueTitle_, area.width()));
  const double inset = tickWidth(style) / 2 + 2;
  paintColourBar(painter, style,
                 {area.left() + inset, area.bottom() + 0.4 * line, area.width() - 2 * inset, 0.6 * line});
}

Drawing::Placement GridDrawing::paintContent(QPainter& painter, const Frame& given) {
  Frame frame = given;
  const ChartStyle& style = frame.style;
  QRectF& area = frame.area;
  rows_ = {rowAxis_, Qt::Vertical, frame.window.top(), frame.window.bottom()};
  columns_ = {columnAxis_, Qt::Horizontal, frame.window.left(), frame.window.right()};
  const double line = style.lineHeight();
  paintKey(painter, style, area);
  const bool hasBarBeside = !hasBarBelow(style, area.width()) && tickWidth(style) > 0;
  if (hasBarBelow(style, area.width())) paintBarBelow(painter, style, area);
  const double title = titleThickness(style, valueTitle_, Qt::Vertical, area.size());
  const double left = rows_.thickness(style, area.size(), 0);
  const double right = hasBarBeside ? 1.8 * line + tickWidth(style) + title + 6 : 4;
  const double below = columns_.thickness(style, area.size(), area.width() - left - right);
  const QRectF plot = area.adjusted(left, 0, -right, -below);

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
  if (hasBarBeside) {
    paintColourBar(painter, style, {plot.right() + 0.8 * line, plot.top(), 0.8 * line, plot.height()});
    paintAxisTitle(painter, style, valueTitle_, Qt::Vertical, plot, area, area.right() - title);
  }
  return {plot, {columns_.start(), rows_.start(), columns_.extent(), rows_.extent()}};
}

void GridDrawing::paintColourBar(QPainter& painter, const ChartStyle& style, const QRectF& bar) const {
  const bool stands = bar.height() > bar.width();
  QLinearGradient gradient(bar.bottomLeft(), stands ? bar.topLeft() : bar.bottomRight());
  for (int stop = 0; stop <= 10; ++stop) gradient.setColorAt(stop / 10.0, style.rampColour(stop / 10.0));
  painter.fillRect(bar, gradient);
  painter.setPen(style.ink(0.85));
  const QPointF outwards = stands ? QPointF(1, 0) : QPointF(0, 1);
  const int alignment = stands ? Qt::AlignVCenter : Qt::AlignHCenter;
  for (const auto& [position, text] :
       ticks(1 + (stands ? bar.height() / style.lineHeight() : bar.width() / (tickWidth(style) + 6)))) {
    const QPointF foot = stands ? QPointF(bar.right(), bar.bottom() - position * bar.height())
                                : QPointF(bar.left() + position * bar.width(), bar.bottom());
    painter.drawLine(foot, foot + 3 * outwards);
    painter.drawText(QRectF(foot + 5 * outwards, QSizeF(0, 0)), alignment | Qt::TextDontClip, text);
  }
}

}  // namespace seula
