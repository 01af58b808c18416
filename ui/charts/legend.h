#pragma once

#include "ui/charts/drawing.h"

namespace seula {

struct LegendEntry {
  QString name;
  QPen pen;
  bool isDots = false;
  bool isAbsent = false;  // named, but not drawn
  int marker = 0;
};

/// Entries that flow in as many lines as they need.
class Legend {
 public:
  Legend(std::vector<LegendEntry> entries, ChartStyle style, double width);

  double height() const { return height_; }
  void paint(QPainter& painter, QPointF corner) const;

 private:
  double markWidth(const LegendEntry& entry) const;

  std::vector<LegendEntry> entries_;
  ChartStyle style_;
  std::vector<QRectF> names_;  // by entry
  double height_ = 0;
};

/// With the painter's brush: a disc for marker 0, and polygons for the others.
void paintMarker(QPainter& painter, QPointF centre, double radius, int marker);

}  // namespace seula
