#include "ui/charts/legend.h"

namespace seula {

double paintLegend(QPainter& painter, const ChartStyle& style, const QRectF& area,
                   const std::vector<LegendEntry>& entries) {
  const QPainterStateGuard restore(&painter);
  QFont small = style.font;
  small.setPixelSize(qRound(0.9 * small.pixelSize()));
  painter.setFont(small);
  const QFontMetricsF metrics(small);
  const double line = metrics.height();
  QPointF corner = area.topLeft();
  for (const LegendEntry& entry : entries) {
    const double mark = entry.isAbsent ? 0 : 1.3 * line;
    const QString name = metrics.elidedText(entry.name.simplified(), Qt::ElideMiddle, area.width() - mark);
    const double width = mark + metrics.horizontalAdvance(name);
    if (corner.x() > area.left() && corner.x() + width > area.right())
      corner = {area.left(), corner.y() + line};
    const QPointF middle = corner + QPointF(0.5 * line, 0.5 * line);
    painter.setPen(entry.pen);
    if (entry.isDots && !entry.isAbsent) {
      painter.drawEllipse(middle, 1, 1);
    } else if (!entry.isAbsent) {
      painter.drawLine(middle - QPointF(0.45 * line, 0), middle + QPointF(0.45 * line, 0));
    }
    painter.setPen(style.ink(entry.isAbsent ? 0.55 : 0.9));
    painter.drawText(QRectF(corner.x() + mark, corner.y(), 0, line), Qt::AlignVCenter | Qt::TextDontClip,
                     name);
    corner.rx() += width + 0.8 * line;
  }
  return corner.y() + line;
}

}  // namespace seula
