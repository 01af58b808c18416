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
  struct KeyEntry {
    QString text;
    std::function<void(QPainter&, const ChartStyle&, const QRectF& face)> paintFace;
  };

 private:
  // Cells are counted row by row.
  virtual void paintCell(QPainter& painter, const ChartStyle& style, const QRectF& box,
                         std::size_t cell) const = 0;
  /// The readout and the source alone. An empty readout is for a cell that does not exist.
  virtual Hit describeCell(std::size_t cell) const = 0;
  /// No more than `most`. Without any, there is no colour bar.
  virtual std::vector<Tick> ticks(double most) const = 0;
  /// What special cells mean.
  virtual std::vector<KeyEntry> key() const { return {}; }

  double remarksHeight(const ChartStyle& style, double width) const override;
  double plotHeightOnPaper(const ChartStyle& style, double width) const override;
  double tickWidth(const ChartStyle& style) const;
  /// In a narrow figure, the colour bar lies below the cells.
  bool hasBarBelow(const ChartStyle& style, double width) const;
  /// The corners of the entries' faces in a key of this width.
  std::vector<QPointF> keyLayout(const ChartStyle& style, double width) const;
  /// These two take their room from the area.
  void paintKey(QPainter& painter, const ChartStyle& style, QRectF& area) const;
  void paintBarBelow(QPainter& painter, const ChartStyle& style, QRectF& area) const;

  Placement paintContent(QPainter& painter, const Frame& given) override;
  void paintColourBar(QPainter& painter, const ChartStyle& style, const QRectF& bar) const;
  std::size_t cellAt(int row, int column) const { return row * columnAxis_.labels.size() + column; }

  Axis rowAxis_;
  Axis columnAxis_;
  QString valueTitle_;
  CategoryAxis rows_;
  CategoryAxis columns_;
};

}  // namespace seula
