#pragma once

#include <QPixmap>
#include <QTimer>
#include <QWidget>
#include <optional>

#include "ui/charts/drawing.h"

class QToolButton;

namespace seula {

/// A figure in the window: a readout under the pointer, drag to zoom, double-click to reset, and a menu to
/// copy and export.
class FigureView : public QWidget {
  Q_OBJECT

 public:
  explicit FigureView(QWidget* parent = nullptr);

  /// Keeps the zoom, so that a live figure can be studied.
  void setFigure(const Figure& figure);
  const Figure& figure() const { return figure_; }
  /// The height that can be seen without scrolling.
  void setRoom(int height);
  void setSelected(const QString& label);
  void resetZoom();
  /// What the pointer is on.
  Hit hovered() const;

 Q_SIGNALS:
  void labelClicked(const QString& label);
  /// `place` says in words what was clicked.
  void trialsClicked(const seula::TrialFilter& filter, const QString& place);
  void thresholdDragged(double value);
  void markClicked(int row, int column);
  void figureWanted();
  void dataWanted();

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  void redraw();
  void draw();
  void paintReadout(QPainter& painter, const Hit& hit, QPointF pointer) const;

  Figure figure_;
  std::unique_ptr<Drawing> drawing_;
  QPixmap picture_;  // null when it has to be drawn again
  QRectF window_ = Drawing::everything;
  QString selected_;
  int room_ = QWIDGETSIZE_MAX;
  std::optional<QPointF> pointer_;
  std::optional<QPointF> dragStart_;
  bool dragsThreshold_ = false;
  Hit clicked_;
  QTimer clickDelay_;  // while zoomed in, a click may be the first of two that reset the zoom
  QToolButton* menuButton_;
};

}  // namespace seula
