#include "ui/charts/drawing.h"

#include <array>

namespace seula {
namespace {

constexpr QMarginsF paperMargins(3, 3, 3, 3);
constexpr QMarginsF screenMargins(10, 8, 10, 6);
constexpr double pictureShare = 0.21;  // of the width

ChartStyle inBold(ChartStyle style) {
  style.font.setBold(true);
  return style;
}

// A picture in a narrow figure goes above the data.
bool isNarrow(const ChartStyle& style, double width) {
  return style.isPaper && width < 36 * style.lineHeight();
}

}  // namespace

ChartStyle ChartStyle::forScreen(const QPalette& palette, const QFont& font) {
  ChartStyle style{font, palette.color(QPalette::Base), palette.color(QPalette::Active, QPalette::Text)};
  style.font.setPixelSize(QFontInfo(font).pixelSize());
  return style;
}

ChartStyle ChartStyle::forPaper(const FigureStyle& style) {
  QFont font(style.font.isEmpty() ? QFontInfo(QFont("sans-serif")).family() : style.font);
  font.setPixelSize(12);
  font.setHintingPreference(QFont::PreferNoHinting);  // so that text keeps its width at any scale
  return {font, Qt::white, Qt::black, true, style.isGrey, style.showsTitles};
}

int ChartStyle::wrapping(const QString& words, double width) const {
  const QRectF needed = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e6), Qt::TextWordWrap, words);
  return needed.width() > width + 1 ? Qt::TextWrapAnywhere : Qt::TextWordWrap;
}

double ChartStyle::heightOf(const QString& words, double width) const {
  return words.isEmpty() ? 0
                         : QFontMetricsF(font)
                               .boundingRect(QRectF(0, 0, width, 1e6), wrapping(words, width), words)
                               .height();
}

void ChartStyle::paintNote(QPainter& painter, QRectF& area, const QString& note) const {
  if (note.isEmpty()) return;
  const double height = heightOf(note, area.width());
  area.setBottom(area.bottom() - height - 2);
  painter.setPen(ink(0.7));
  painter.drawText(QRectF(area.left(), area.bottom() + 2, area.width(), height),
                   wrapping(note, area.width()) | Qt::TextDontClip, note);
}

QColor ChartStyle::ink(double strength) const {
  const auto mix = [strength](float from, float to) {
    return static_cast<float>(std::lerp(from, to, strength));
  };
  return QColor::fromRgbF(mix(background.redF(), text.redF()), mix(background.greenF(), text.greenF()),
                          mix(background.blueF(), text.blueF()));
}

QColor ChartStyle::seriesColour(std::size_t series) const {
  if (isGrey) return ink(std::array{1.0, 0.5, 0.72}.at(series % 3));
  // From Okabe and Ito's palette for colour-blind readers.
  const std::array<QRgb, 6> colours{isDark() ? 0x56B4E9U : 0x0072B2U, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00,
                                    isDark() ? 0xDDDDDDU : 0x333333U};
  return {colours.at(series % colours.size())};
}

QColor ChartStyle::rampColour(double position) const {
  if (isGrey) return ink(std::lerp(0.2, 0.95, std::clamp(position, 0.0, 1.0)));
  // From pale yellow to dark purple, only ever darker.
  constexpr std::array<QRgb, 6> stops{0xFDE9A9, 0xFDB469, 0xF0705A, 0xBD3977, 0x782281, 0x3B1466};
  position = std::clamp(position, 0.0, 1.0);
  const double scaled = (isDark() ? 0.85 * (1 - position) : position) * (stops.size() - 1);
  const std::size_t lower = std::min(static_cast<std::size_t>(scaled), stops.size() - 2);
  const auto mix = [&](int (*channel)(QRgb)) {
    return static_cast<int>(std::lerp(channel(stops.at(lower)), channel(stops.at(lower + 1)),
                                      scaled - static_cast<double>(lower)));
  };
  return {mix(qRed), mix(qGreen), mix(qBlue)};
}

void Drawing::paint(QPainter& painter, const QRectF& area, const ChartStyle& style, const QRectF& window,
                    const QString& selected) {
  const QPainterStateGuard restore(&painter);
  painter.fillRect(area, style.background);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  QRectF content = area - (style.isPaper ? paperMargins : screenMargins);
  const double menu = style.isPaper ? 0 : 24;
  if (const QString text = heading(style); !text.isEmpty()) {
    painter.setFont(inBold(style).font);
    painter.setPen(style.text);
    painter.drawText(content.adjusted(0, 0, -menu, 0), inBold(style).wrapping(text, content.width() - menu),
                     text);
    content.setTop(content.top() + inBold(style).heightOf(text, content.width() - menu));
  }
  content.setTop(content.top() + (style.isPaper ? 0.5 : 0.7) * style.lineHeight());
  painter.setFont(style.font);
  if (style.isPaper) style.paintNote(painter, content, source_);
  paintPicture(painter, style, content);
  placement_ = paintContent(painter, {content, style, window, selected});
}

QString Drawing::heading(const ChartStyle& style) const {
  return (letter_ + ' ' + (style.showsTitles ? title_ : QString())).simplified();
}

double Drawing::contentWidth(const ChartStyle& style, double width) const {
  const double inner = width - paperMargins.left() - paperMargins.right();
  return picture_ && !isNarrow(style, inner) ? (1 - pictureShare) * inner - style.lineHeight() : inner;
}

double Drawing::textsHeight(const ChartStyle& style, double width) const {
  const double inner = width - paperMargins.left() - paperMargins.right();
  return inBold(style).heightOf(heading(style), inner) + style.heightOf(source_, inner) +
         remarksHeight(style, contentWidth(style, width)) +
         (picture_ && isNarrow(style, inner) ? 6.5 : 1) * style.lineHeight();
}

double Drawing::heightOnPaper(const ChartStyle& style, double width) const {
  return textsHeight(style, width) + plotHeightOnPaper(style, contentWidth(style, width));
}

double Drawing::leastHeight(const ChartStyle& style, double width) const {
  return std::min(textsHeight(style, width) + 6 * style.lineHeight(), heightOnPaper(style, width) - 1);
}

/// Takes its room from the left or the top of `area`.
void Drawing::paintPicture(QPainter& painter, const ChartStyle& style, QRectF& area) const {
  if (!picture_) return;
  const double line = style.lineHeight();
  const bool isAbove = isNarrow(style, area.width());
  const double side = isAbove ? 4.7 * line : std::min(pictureShare * area.width(), 0.6 * area.height());
  const QImage image =
      style.isGrey ? imageOf(*picture_).convertToFormat(QImage::Format_Grayscale8) : imageOf(*picture_);
  const QRectF box(area.topLeft() + QPointF(0, 0.4 * line),
                   QSizeF(image.size()).scaled(side, side, Qt::KeepAspectRatio));
  // Enlarged here, since a viewer of SVG or PDF would blur the pixels.
  painter.drawImage(box,
                    image.scaled(image.size() * std::max(1, 448 / std::max(image.width(), image.height()))));
  painter.setPen(style.ink(0.3));
  painter.drawRect(box);
  painter.setPen(style.ink(0.85));
  painter.drawText(isAbove ? QRectF(QPointF(box.right() + line / 2, box.top()), area.bottomRight())
                           : QRectF(area.left(), box.bottom() + 5, side, area.bottom() - box.bottom() - 5),
                   Qt::TextWordWrap, picture_->caption);
  area.setTopLeft(area.topLeft() + (isAbove ? QPointF(0, 5.5 * line) : QPointF(side + line, 0)));
}

QRectF Drawing::windowFor(const QRectF& dragged) const {
  const auto& [plot, window] = placement_;
  const QRectF part = dragged.normalized() & plot;
  if (part.isEmpty()) return window;
  const double across = window.width() / plot.width();
  const double down = window.height() / plot.height();
  return {window.x() + (part.x() - plot.x()) * across, window.y() + (part.y() - plot.y()) * down,
          part.width() * across, part.height() * down};
}

QImage imageOf(const Picture& picture) {
  return {reinterpret_cast<const uchar*>(picture.rgb.constData()), picture.width, picture.height,
          qsizetype{3} * picture.width, QImage::Format_RGB888};
}

std::unique_ptr<Drawing> makeDrawing(const Figure& figure) {
  std::unique_ptr<Drawing> drawing =
      std::visit([](const auto& content) { return makeDrawing(content); }, figure.content);
  drawing->title_ = figure.title;
  drawing->letter_ = figure.letter;
  drawing->source_ = figure.source;
  drawing->picture_ = figure.picture;
  return drawing;
}

}  // namespace seula
