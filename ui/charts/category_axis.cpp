#include "ui/charts/category_axis.h"

#include <algorithm>
#include <cmath>

namespace seula {
namespace {

constexpr double gap = 5;

/// Text that reads upwards, in a box given as it lies on the page.
void drawUpright(QPainter& painter, const QRectF& box, int alignment, const QString& text) {
  const QPainterStateGuard restore(&painter);
  painter.translate(box.bottomLeft());
  painter.rotate(-90);
  painter.drawText(QRectF(0, 0, box.height(), box.width()), alignment | Qt::TextDontClip | Qt::TextSingleLine,
                   text);
}

}  // namespace

CategoryAxis::CategoryAxis(Axis axis, Qt::Orientation orientation, double from, double to)
    : axis_(std::move(axis)), orientation_(orientation) {
  const int all = static_cast<int>(axis_.labels.size());
  first_ = std::clamp(static_cast<int>(std::floor(from * all + 1e-6)), 0, all - 1);
  count_ = std::clamp(static_cast<int>(std::ceil(to * all - 1e-6)) - first_, 1, all - first_);
}

double CategoryAxis::widestLabel(const ChartStyle& style) const {
  double widest = 0;
  for (int index = first(); index < end(); ++index)
    widest = std::max(widest, style.widthOf(axis_.labels[index]));
  return widest;
}

double CategoryAxis::spacingSideBySide(const ChartStyle& style) const {
  double spacing = 0;
  for (int index = first() + 1; index < end(); ++index) {
    spacing = std::max(spacing,
                       (style.widthOf(axis_.labels[index - 1]) + style.widthOf(axis_.labels[index])) / 2 + 3);
  }
  return spacing;
}

// Short labels, such as bit numbers, are thinned out and not turned.
bool CategoryAxis::standsUpright(const ChartStyle& style, double length) const {
  return orientation_ == Qt::Horizontal && spacingSideBySide(style) > length / count_ &&
         widestLabel(style) > 2 * style.lineHeight();
}

double CategoryAxis::thickness(const ChartStyle& style, double length, double longest) const {
  const bool endOn = orientation_ == Qt::Vertical || standsUpright(style, length);
  return (endOn ? std::min(widestLabel(style) + 2, longest) : style.lineHeight()) + 2 * gap +
         style.lineHeight();
}

QRectF CategoryAxis::slot(const QRectF& plot, int index) const {
  const double width = plot.width() / count_;
  const double height = plot.height() / count_;
  return orientation_ == Qt::Horizontal
             ? QRectF(plot.x() + (index - first_) * width, plot.y(), width, plot.height())
             : QRectF(plot.x(), plot.y() + (index - first_) * height, plot.width(), height);
}

int CategoryAxis::indexAt(const QRectF& plot, QPointF position) const {
  const QPointF inside = position - plot.topLeft();
  const double fraction =
      orientation_ == Qt::Horizontal ? inside.x() / plot.width() : inside.y() / plot.height();
  return first_ + std::clamp(static_cast<int>(fraction * count_), 0, count_ - 1);
}

void CategoryAxis::paint(QPainter& painter, const Drawing::Frame& frame, const QRectF& plot,
                         double thickness) const {
  const ChartStyle& style = frame.style;
  const bool vertical = orientation_ == Qt::Vertical;
  const double length = vertical ? plot.height() : plot.width();
  const bool upright = standsUpright(style, length);
  const double room = thickness - 2 * gap - style.lineHeight();
  const double needed = vertical || upright ? 0.85 * style.lineHeight() : spacingSideBySide(style);
  const int every = std::max(1, static_cast<int>(std::ceil(needed * count_ / std::max(length, 1.0))));
  // Counted from the end, where bit 0 stands.
  for (int index = end() - 1; index >= first(); index -= every) {
    const QRectF band = slot(plot, index);
    const bool selected = axis_.labels[index] == frame.selected;
    const QString label =
        vertical || upright ? QFontMetricsF(style.font).elidedText(axis_.labels[index], Qt::ElideMiddle, room)
                            : axis_.labels[index];
    painter.setPen(selected ? style.seriesColour(0) : style.ink(0.85));
    constexpr int beside = Qt::AlignRight | Qt::AlignVCenter;
    constexpr int loose = Qt::TextDontClip | Qt::TextSingleLine;
    if (vertical) {
      painter.drawText(QRectF(plot.left() - gap - room, band.y(), room, band.height()), beside | loose,
                       label);
    } else if (const QRectF box(band.x(), plot.bottom() + gap, band.width(), room); upright) {
      drawUpright(painter, box, beside, label);
    } else {
      painter.drawText(box, int{Qt::AlignCenter} | loose, label);
    }
  }
  paintAxisTitle(painter, style, axis_.title, orientation_, plot, thickness);
}

void paintAxisTitle(QPainter& painter, const ChartStyle& style, const QString& title,
                    Qt::Orientation orientation, const QRectF& plot, double thickness) {
  const double line = style.lineHeight();
  painter.setPen(style.ink(0.7));
  if (orientation == Qt::Vertical) {
    drawUpright(painter, {plot.left() - thickness, plot.top(), line, plot.height()}, Qt::AlignCenter, title);
  } else {
    painter.drawText(QRectF(plot.left(), plot.bottom() + thickness - line, plot.width(), line),
                     Qt::AlignCenter | Qt::TextDontClip, title);
  }
}

}  // namespace seula
