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

  /// The room that labels and title need beside a plot `length` long, with labels cut to `longest`.
  double thickness(const ChartStyle& style, double length, double longest) const;
  /// The band of the plot that belongs to a label.
  QRectF slot(const QRectF& plot, int index) const;
  int indexAt(const QRectF& plot, QPointF position) const;
  /// Skips labels where they would overlap.
  void paint(QPainter& painter, const Drawing::Frame& frame, const QRectF& plot, double thickness) const;

 private:
  double widestLabel(const ChartStyle& style) const;
  double spacingSideBySide(const ChartStyle& style) const;
  bool standsUpright(const ChartStyle& style, double length) const;

  Axis axis_;
  Qt::Orientation orientation_ = Qt::Horizontal;
  int first_ = 0;
  int count_ = 0;
};

/// An axis title at the outer edge of a strip `thickness` wide, left of the plot or below it.
void paintAxisTitle(QPainter& painter, const ChartStyle& style, const QString& title,
                    Qt::Orientation orientation, const QRectF& plot, double thickness);

}  // namespace seula
