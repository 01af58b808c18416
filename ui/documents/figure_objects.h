#pragma once

#include <QAbstractTextDocumentLayout>
#include <deque>

#include "core/documents/document.h"
#include "ui/charts/figure_export.h"

namespace seula {

/// A stored style must not stop a report, as one with a font from another machine would.
PaperSheet paperOf(const Sheet& sheet, const FigureStyle& style);

/// Lays out and paints each figure of a PDF with its caption, as one piece that no page break parts.
// NOLINTNEXTLINE(misc-multiple-inheritance): Qt asks for both
class FigureObjects : public QObject, public QTextObjectInterface {
  Q_OBJECT
  Q_INTERFACES(QTextObjectInterface)

 public:
  static constexpr int pageDpi = 96;
  static constexpr double pixelsPerMillimetre = pageDpi / 25.4;

  explicit FigureObjects(const Document& document);

  /// Before any layout, since Qt's must not meet an exception.
  void prepare(const Sheet& sheet, const FigureStyle& style) { papers_.push_back(paperOf(sheet, style)); }

  QSizeF intrinsicSize(QTextDocument* text, int position, const QTextFormat& format) override;
  void drawObject(QPainter* painter, const QRectF& area, QTextDocument* text, int position,
                  const QTextFormat& format) override;

 private:
  static constexpr double width = Document::textWidth * pixelsPerMillimetre - 1;
  static constexpr double gap = 10;

  QSizeF sizeOf(std::size_t figure) const;

  const Document& document_;
  ChartStyle caption_ = ChartStyle::forPaper();
  std::deque<PaperSheet> papers_;
};

}  // namespace seula
