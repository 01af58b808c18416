#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPainterStateGuard>
#include <QPalette>
#include <memory>

#include "core/results/figure_style.h"
#include "core/results/results.h"

namespace seula {

/// Lengths in the charts are logical pixels.
struct ChartStyle {
  QFont font;
  QColor background;
  QColor text;
  bool isPaper = false;
  bool isGrey = false;
  bool showsTitles = true;

  static ChartStyle forScreen(const QPalette& palette, const QFont& font);
  static ChartStyle forPaper(const FigureStyle& style = {});

  /// The text colour, faded towards the background: 0 is the background.
  QColor ink(double strength) const;
  QColor seriesColour(std::size_t series) const;
  /// For a value from 0 to 1. The highest stand out most from the background, in greyscale too.
  QColor rampColour(double position) const;
  bool isDark() const { return background.lightness() < text.lightness(); }
  double lineHeight() const { return QFontMetricsF(font).height(); }
  double widthOf(const QString& label) const { return QFontMetricsF(font).horizontalAdvance(label); }
  /// The flag for text that takes as many lines as it needs. It breaks words only if one is too long.
  int wrapping(const QString& words, double width) const;
  /// When it is wrapped; 0 for no text.
  double heightOf(const QString& words, double width) const;
  /// Wraps a remark into the bottom of the area, and takes its room from it.
  void paintNote(QPainter& painter, QRectF& area, const QString& note) const;
};

/// What lies under the pointer. An empty readout means nothing.
struct Hit {
  QString readout;  // plain text
  QString label;    // of its row or bar
  QString place;    // the part of the readout that says where it is
  QRectF outline;
  std::optional<TrialFilter> source;
  bool isThreshold = false;    // which can be dragged
  std::optional<QPoint> mark;  // the column and row of one that can be toggled
};

/// Paints one figure, on a widget or into a file.
class Drawing {
 public:
  virtual ~Drawing() = default;

  /// The part of the data to show, in fractions of its extent from the top left.
  static constexpr QRectF everything{0, 0, 1, 1};

  struct Frame {
    QRectF area;
    const ChartStyle& style;
    QRectF window;
    QString selected;
  };

  /// The row or bar with the label `selected` stands out.
  void paint(QPainter& painter, const QRectF& area, const ChartStyle& style,
             const QRectF& window = everything, const QString& selected = {});
  /// The height at which every row can have its label, with type of the usual size.
  virtual double naturalHeight() const = 0;
  double heightOnPaper(const ChartStyle& style, double width) const;
  /// Below it, the texts leave no room for the data.
  double leastHeight(const ChartStyle& style, double width) const;

  // These refer to the last paint().
  virtual Hit hit(QPointF position) const = 0;
  /// The value on the horizontal axis, for a drawing that has a threshold.
  virtual double valueAt(QPointF /*position*/) const { return 0; }
  /// The window that shows what a dragged rectangle covers.
  QRectF windowFor(const QRectF& dragged) const;

 protected:
  /// Where the data went, and which part of them: a drawing may widen the window to whole cells.
  struct Placement {
    QRectF plot;
    QRectF window;
  };
  const QRectF& plot() const { return placement_.plot; }

 private:
  virtual Placement paintContent(QPainter& painter, const Frame& frame) = 0;
  /// What legends, keys and notes take in content of this width.
  virtual double remarksHeight(const ChartStyle& style, double width) const = 0;
  /// Of the data with their axes.
  virtual double plotHeightOnPaper(const ChartStyle& style, double width) const = 0;

  QString heading(const ChartStyle& style) const;
  double textsHeight(const ChartStyle& style, double width) const;
  double contentWidth(const ChartStyle& style, double width) const;

  void paintPicture(QPainter& painter, const ChartStyle& style, QRectF& area) const;

  friend std::unique_ptr<Drawing> makeDrawing(const Figure& figure);
  QString title_;
  QString letter_;
  QString source_;
  std::optional<Picture> picture_;
  Placement placement_;
};

/// It points into the picture.
QImage imageOf(const Picture& picture);

std::unique_ptr<Drawing> makeDrawing(const Figure& figure);
std::unique_ptr<Drawing> makeDrawing(const Heatmap& heatmap);
std::unique_ptr<Drawing> makeDrawing(const Bars& bars);
std::unique_ptr<Drawing> makeDrawing(const Curves& curves);
std::unique_ptr<Drawing> makeDrawing(const Matrix& matrix);

}  // namespace seula
