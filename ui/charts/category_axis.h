#pragma once

#include "ui/charts/drawing.h"

namespace seula {

/// The visible labels of an axis with one slot each, left of a plot (vertical) or below it.
class CategoryAxis {
 public:
  CategoryAxis() = default;
  /// `from` and `to` are fractions of all labels.
  CategoryAxis(Axis axis, Qt::Orientation orientation, double from, double to);

  int first() const { return first_; }
  int end() const { return first_ + count_; }
  /// The visible part, as fractions of all labels.
  double start() const { return static_cast<double>(first_) / static_cast<double>(axis_.labels.size()); }
  double extent() const { return static_cast<double>(count_) / static_cast<double>(axis_.labels.size()); }

  /// The room that labels and title need in `area`, beside a plot `length` long.
  double thickness(const ChartStyle& style, const QSizeF& area, double length) const;
  /// The band of the plot that belongs to a label.
  QRectF slot(const QRectF& plot, int index) const;
  int indexAt(const QRectF& plot, QPointF position) const;
  /// Skips labels where they would overlap.
  void paint(QPainter& painter, const Drawing::Frame& frame, const QRectF& plot, double thickness) const;

 private:
  /// Less their last `cut` letters.
  double widestLabel(const ChartStyle& style, qsizetype cut = 0) const;
  double spacingSideBySide(const ChartStyle& style) const;
  bool standsUpright(const ChartStyle& style, double length) const;

  Axis axis_;
  Qt::Orientation orientation_ = Qt::Horizontal;
  qsizetype sharedEnding_ = 0;  // the length of one such as ".weight", which goes where room is short
  int first_ = 0;
  int count_ = 0;
};

/// That of an axis title, which may be as long as the area.
double titleThickness(const ChartStyle& style, const QString& title, Qt::Orientation orientation,
                      const QSizeF& area);
/// An axis title along the plot and within the area, whose left or lower edge is at `edge`.
void paintAxisTitle(QPainter& painter, const ChartStyle& style, const QString& title,
                    Qt::Orientation orientation, const QRectF& plot, const QRectF& area, double edge);

}  // namespace seula
