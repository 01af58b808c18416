#pragma once

#include <QImage>

#include "core/campaign/sheet.h"
#include "ui/charts/drawing.h"

namespace seula {

// All of this needs a QApplication, and its thread.

/// Figures laid out for paper, dark on white whatever the window's colours.
class PaperSheet {
 public:
  /// Throws if the style's font is not installed, or if the figures lack room.
  PaperSheet(const Sheet& sheet, const FigureStyle& style);

  QSizeF millimetres() const { return size_ / pixelsPerMillimetre_; }
  /// Scaled to fill the area.
  void paint(QPainter& painter, const QRectF& area) const;

  QByteArray svg() const;
  QByteArray pdf() const;
  /// Throws if it would be too large.
  QImage image(double dpi) const;

 private:
  struct Placed {
    std::unique_ptr<Drawing> drawing;
    QRectF area;
  };

  ChartStyle look_;
  QString title_;
  double pixelsPerMillimetre_;  // the type has the same size in pixels at any size on paper
  QSizeF size_;
  std::vector<Placed> panels_;
};

/// By the path's ending: a picture as .svg, .pdf or .png, the data as .csv or .tex, the caption as .txt.
void exportSheet(const Sheet& sheet, const FigureStyle& style, const QString& path);
/// As PNG and as SVG.
void copySheet(const Sheet& sheet, const FigureStyle& style);

}  // namespace seula
