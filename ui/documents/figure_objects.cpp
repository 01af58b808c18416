#include "ui/documents/figure_objects.h"

#include "core/support/messages.h"

namespace seula {

PaperSheet paperOf(const Sheet& sheet, const FigureStyle& style) {
  try {
    return {sheet, style};
  } catch (const UserError&) {
    return {sheet, {.width = Document::textWidth, .fontSize = 8, .isGrey = style.isGrey}};
  }
}

FigureObjects::FigureObjects(const Document& document) : document_(document) {
  caption_.font.setPixelSize(10);
}

QSizeF FigureObjects::intrinsicSize(QTextDocument* /*text*/, int /*position*/, const QTextFormat& format) {
  const std::size_t figure = format.toImageFormat().name().toULongLong();
  return {width, sizeOf(figure).height() +
                     caption_.heightOf(document_.figures()[figure].first.caption, width) + 2 * gap};
}

void FigureObjects::drawObject(QPainter* painter, const QRectF& area, QTextDocument* /*text*/,
                               int /*position*/, const QTextFormat& format) {
  const std::size_t figure = format.toImageFormat().name().toULongLong();
  // Qt also asks for a figure that begins the next page, and its curves set a clip of their own.
  if (!painter->clipBoundingRect().contains(area.center())) return;
  const QPainterStateGuard restore(painter);
  const QSizeF size = sizeOf(figure);
  papers_[figure].paint(*painter, {area.topLeft() + QPointF((width - size.width()) / 2, gap), size});
  QRectF below = area.adjusted(0, 0, 0, -gap / 2);
  painter->setFont(caption_.font);
  caption_.paintNote(*painter, below, document_.figures()[figure].first.caption);
}

QSizeF FigureObjects::sizeOf(std::size_t figure) const {
  constexpr double highest = 228;  // mm, so that its caption fits the page
  const QSizeF own = papers_[figure].millimetres() * pixelsPerMillimetre;
  return own * std::min({1.0, width / own.width(), highest * pixelsPerMillimetre / own.height()});
}

}  // namespace seula
