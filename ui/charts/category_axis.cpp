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
  painter.drawText(QRectF(0, 0, box.height(), box.width()), alignment | Qt::TextDontClip, text);
}

}  // namespace

CategoryAxis::CategoryAxis(Axis axis, Qt::Orientation orientation, double from, double to)
    : axis_(std::move(axis)), orientation_(orientation) {
  const int all = static_cast<int>(axis_.labels.size());
  first_ = std::clamp(static_cast<int>(std::floor(from * all + 1e-6)), 0, all - 1);
  count_ = std::clamp(static_cast<int>(std::ceil(to * all - 1e-6)) - first_, 1, all - first_);
  const QString ending = '.' + axis_.labels.front().section('.', -1);
  const auto endsSo = [&](const QString& label) { return label.endsWith(ending); };
  if (ending.back().isLetter() && std::ranges::all_of(axis_.labels, endsSo)) sharedEnding_ = ending.size();
}

double CategoryAxis::widestLabel(const ChartStyle& style, qsizetype cut) const {
  double widest = 0;
  for (int index = first(); index < end(); ++index)
    widest = std::max(widest, style.widthOf(axis_.labels[index].chopped(cut)));
  return widest;
}

double CategoryAxis::spacingSideBySide(const ChartStyle& style) const {
  double spacing = 0;
  for (int index = first() + 1; index < end(); ++index) {
    spacing = std::max(spacing,
                       (style.widthOf(axis_.labels[index - 1]) + style.widthOf(axis_.labels[index])) / 2 + 4);
  }
  return spacing;
}

// Short labels, such as bit numbers, are thinned out and not turned.
bool CategoryAxis::standsUpright(const ChartStyle& style, double length) const {
  return orientation_ == Qt::Horizontal && spacingSideBySide(style) > length / count_ &&
         widestLabel(style) > 2 * style.lineHeight();
}

double CategoryAxis::thickness(const ChartStyle& style, const QSizeF& area, double length) const {
  const double longest =
      (orientation_ == Qt::Vertical ? area.width() : area.height()) * (style.isPaper ? 0.45 : 0.32);
  const qsizetype cut = widestLabel(style) > longest - 2 ? sharedEnding_ : 0;
  const bool endOn = orientation_ == Qt::Vertical || standsUpright(style, length);
  return (endOn ? std::min(widestLabel(style, cut) + 2, longest) : style.lineHeight()) + 2 * gap +
         titleThickness(style, axis_.title, orientation_, area);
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
  const double room =
      thickness - 2 * gap - titleThickness(style, axis_.title, orientation_, frame.area.size());
  const qsizetype cut = (vertical || upright) && widestLabel(style) > room ? sharedEnding_ : 0;
  const double needed = vertical || upright ? 0.85 * style.lineHeight() : spacingSideBySide(style);
  const int every = std::max(1, static_cast<int>(std::ceil(needed * count_ / std::max(length, 1.0))));
  // Counted from the end, where bit 0 stands.
  for (int index = end() - 1; index >= first(); index -= every) {
    const QRectF band = slot(plot, index);
    const bool selected = axis_.labels[index] == frame.selected;
    QString label = axis_.labels[index].chopped(cut).simplified();
    const double breadth = vertical ? band.height() : band.width();
    const bool isWrapped =
        (vertical || upright) && style.widthOf(label) > room && style.heightOf(label, room) <= breadth + 1;
    if ((vertical || upright) && !isWrapped)
      label = QFontMetricsF(style.font).elidedText(label, Qt::ElideMiddle, room);
    painter.setPen(selected ? style.seriesColour(0) : style.ink(0.85));
    const int beside = int{Qt::AlignRight | Qt::AlignVCenter} | (isWrapped ? style.wrapping(label, room) : 0);
    constexpr int loose = Qt::TextDontClip;
    if (vertical) {
      painter.drawText(QRectF(plot.left() - gap - room, band.y(), room, band.height()), beside | loose,
                       label);
    } else if (const QRectF box(band.x(), plot.bottom() + gap, band.width(), room); upright) {
      drawUpright(painter, box, beside, label);
    } else {
      painter.drawText(box, int{Qt::AlignCenter} | loose, label);
    }
  }
  paintAxisTitle(painter, style, axis_.title, orientation_, plot, frame.area,
                 vertical ? plot.left() - thickness : plot.bottom() + thickness);
}

double titleThickness(const ChartStyle& style, const QString& title, Qt::Orientation orientation,
                      const QSizeF& area) {
  return std::max(style.lineHeight(),
                  style.heightOf(title, orientation == Qt::Vertical ? area.height() : area.width()));
}

void paintAxisTitle(QPainter& painter, const ChartStyle& style, const QString& title,
                    Qt::Orientation orientation, const QRectF& plot, const QRectF& area, double edge) {
  const double thickness = titleThickness(style, title, orientation, area.size());
  const auto placed = [&](double centre, double from, double room) {
    const double length = std::min(style.widthOf(title) + 2, room);
    return std::pair(std::max(from, std::min(centre - length / 2, from + room - length)), length);
  };
  constexpr int flags = int{Qt::AlignCenter} | Qt::TextWordWrap | Qt::TextDontClip;
  painter.setPen(style.ink(0.7));
  if (orientation == Qt::Vertical) {
    const auto [top, length] = placed(plot.center().y(), area.top(), area.height());
    drawUpright(painter, {edge, top, thickness, length}, flags, title);
  } else {
    const auto [left, length] = placed(plot.center().x(), area.left(), area.width());
    painter.drawText(QRectF(left, edge - thickness, length, thickness), flags, title);
  }
}

}  // namespace seula
