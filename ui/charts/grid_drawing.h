#pragma once

#include "ui/charts/category_axis.h"

namespace seula {

/// Rows and columns of coloured cells, with a colour bar: what a heatmap and a matrix have in common.
class GridDrawing : public Drawing {
 public:
  GridDrawing(Axis rows, Axis columns, QString valueTitle)
      : rowAxis_(std::move(rows)), columnAxis_(std::move(columns)), valueTitle_(std::move(valueTitle)) {}

  double naturalHeight() const override;
  Hit hit(QPointF position) const override;

 protected:
  struct Tick {
    double position;  // 0 to 1
    QString text;
  };
  const QString& valueTitle() const { return valueTitle_; }
  /// A cell's box less the gap to its neighbours.
  static QRectF faceOf(const QRectF& box);
  /// A cell that `paintFace` paints and its meaning, after which `corner` is the next one's.
  static void paintKeyEntry(QPainter& painter, const ChartStyle& style, QPointF& corner, const QString& text,
                            const std::function<void(const QRectF&)>& paintFace);

 private:
  // Cells are counted row by row.
  virtual void paintCell(QPainter& painter, const ChartStyle& style, const QRectF& box,
                         std::size_t cell) const = 0;
  /// The readout and the source alone. An empty readout is for a cell that does not exist.
  virtual Hit describeCell(std::size_t cell) const = 0;
  /// Without any, there is no colour bar.
  virtual std::vector<Tick> ticks() const = 0;
  /// On a line of its own below the columns.
  virtual void paintKey(QPainter& /*painter*/, const ChartStyle& /*style*/, QPointF /*corner*/) const {}

  Placement paintContent(QPainter& painter, const Frame& frame) override;
  void paintColourBar(QPainter& painter, const ChartStyle& style, const QRectF& bar, double rightEdge) const;
  std::size_t cellAt(int row, int column) const { return row * columnAxis_.labels.size() + column; }

  Axis rowAxis_;
  Axis columnAxis_;
  QString valueTitle_;
  CategoryAxis rows_;
  CategoryAxis columns_;
};

}  // namespace seula
