#pragma once

#include <QGraphicsScene>

#include "ui/charts/drawing.h"

class QChart;

namespace seula {

struct ChartLine {
  QList<QPointF> points;  // in the units of `shown` below
  QPen pen;
  bool isFilled = false;
};

/// The axes, grid and lines of some curves. It is the one place that uses Qt Charts.
class ChartAxes {
 public:
  /// `shown` has the smallest y at its top, and the logarithm of x if that axis is logarithmic. Titles, and
  /// an x axis with labels, are left to the caller.
  ChartAxes(const Curves& curves, const QRectF& shown, const QRectF& area, const ChartStyle& style,
            const std::vector<ChartLine>& lines);

  QRectF plot() const;
  /// With a clear background.
  void paint(QPainter& painter) const;

 private:
  std::unique_ptr<QGraphicsScene> scene_;  // owns the chart, and the chart its axes and series
  QChart* chart_;
  QRectF area_;
};

}  // namespace seula
