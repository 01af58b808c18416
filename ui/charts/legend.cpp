#include "ui/charts/legend.h"

#include <ranges>

namespace seula {

Legend::Legend(std::vector<LegendEntry> entries, ChartStyle style, double width)
    : entries_(std::move(entries)), style_(std::move(style)) {
  if (!style_.isPaper) style_.font.setPixelSize(qRound(0.9 * style_.font.pixelSize()));
  QPointF corner;
  for (LegendEntry& entry : entries_) {
    entry.name = entry.name.simplified();
    const double mark = markWidth(entry);
    const double text = std::min(style_.widthOf(entry.name) + 1, width - mark);
    if (corner.x() > 0 && corner.x() + mark + text > width) corner = {0, height_};
    names_.emplace_back(corner.x() + mark, corner.y(), text, style_.heightOf(entry.name, text));
    height_ = std::max(height_, names_.back().bottom());
    corner.rx() += mark + text + 0.8 * style_.lineHeight();
  }
}

// In grey, it has to show a pattern of dashes.
double Legend::markWidth(const LegendEntry& entry) const {
  return entry.isAbsent ? 0 : (style_.isGrey ? 2.3 : 1.3) * style_.lineHeight();
}

void Legend::paint(QPainter& painter, QPointF corner) const {
  const QPainterStateGuard restore(&painter);
  painter.translate(corner);
  painter.setFont(style_.font);
  const double line = style_.lineHeight();
  for (const auto& [entry, name] : std::views::zip(entries_, names_)) {
    painter.setPen(style_.ink(entry.isAbsent ? 0.55 : 0.9));
    painter.drawText(name, style_.wrapping(entry.name, name.width()), entry.name);
    if (entry.isAbsent) continue;
    const QLineF mark(name.left() - markWidth(entry) + 0.05 * line, name.top() + line / 2,
                      name.left() - 0.35 * line, name.top() + line / 2);
    painter.setPen(entry.pen);
    if (!entry.isDots) painter.drawLine(mark);
    painter.setPen(Qt::NoPen);
    painter.setBrush(entry.pen.color());
    if (entry.isDots || entry.marker > 0)
      paintMarker(painter, mark.center(), entry.marker > 0 ? 2.8 : 2.2, entry.marker);
  }
}

void paintMarker(QPainter& painter, QPointF centre, double radius, int marker) {
  if (marker == 0) {
    painter.drawEllipse(centre, radius, radius);
    return;
  }
  // Corners and the first one's angle: a square, a diamond, and triangles to the right and left.
  constexpr std::array<std::pair<int, double>, 4> shapes{{{4, 45}, {4, 0}, {3, 0}, {3, 180}}};
  const auto [corners, angle] = shapes.at((marker - 1) % shapes.size());
  QPolygonF polygon;
  for (int corner = 0; corner < corners; ++corner)
    polygon << centre + QLineF::fromPolar(1.4 * radius, angle + 360.0 * corner / corners).p2();
  painter.drawPolygon(polygon);
}

}  // namespace seula
