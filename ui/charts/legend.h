#pragma once

#include "ui/charts/drawing.h"

namespace seula {

struct LegendEntry {
  QString name;
  QPen pen;
  bool isDots = false;
  bool isAbsent = false;  // named, but not drawn
};

/// Flows the entries along the top of `area`, in as many lines as they need. Returns where they end.
double paintLegend(QPainter& painter, const ChartStyle& style, const QRectF& area,
                   const std::vector<LegendEntry>& entries);

}  // namespace seula
