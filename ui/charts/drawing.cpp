#include "ui/charts/drawing.h"

#include <QGuiApplication>
#include <array>

namespace seula {

ChartStyle ChartStyle::forScreen(const QPalette& palette, const QFont& font) {
  ChartStyle style{font, palette.color(QPalette::Base), palette.color(QPalette::Active, QPalette::Text)};
  style.font.setPixelSize(QFontInfo(font).pixelSize());
  return style;
}

ChartStyle ChartStyle::forPaper() {
  ChartStyle style{QGuiApplication::font(), Qt::white, Qt::black};
  style.font.setPixelSize(12);
  style.font.setHintingPreference(QFont::PreferNoHinting);  // so that text keeps its width at any scale
  return style;
}

QColor ChartStyle::ink(double strength) const {
  const auto mix = [strength](float from, float to) {
    return static_cast<float>(std::lerp(from, to, strength));
  };
  return QColor::fromRgbF(mix(background.redF(), text.redF()), mix(background.greenF(), text.greenF()),
                          mix(background.blueF(), text.blueF()));
}

QColor ChartStyle::seriesColour(std::size_t series) const {
  // From Okabe and Ito's palette for colour-blind readers.
  const std::array<QRgb, 6> colours{isDark() ? 0x56B4E9U : 0x0072B2U, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00,
                                    isDark() ? 0xDDDDDDU : 0x333333U};
  return {colours.at(series % colours.size())};
}

QColor ChartStyle::rampColour(double position) const {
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
  const QRectF inner = area.adjusted(10, 8, -10, -6);
  QFont bold = style.font;
  bold.setBold(true);
  painter.setFont(bold);
  painter.setPen(style.text);
  painter.drawText(inner, Qt::AlignLeft | Qt::AlignTop,
                   QFontMetricsF(bold).elidedText(title_, Qt::ElideRight, inner.width()));
  painter.setFont(style.font);
  QRectF content = inner.adjusted(0, 1.7 * style.lineHeight(), 0, 0);
  paintPicture(painter, style, content);
  placement_ = paintContent(painter, {content, style, window, selected});
}

/// Takes its room from the left of `area`.
void Drawing::paintPicture(QPainter& painter, const ChartStyle& style, QRectF& area) const {
  if (!picture_) return;
  const double side = std::min(0.21 * area.width(), 0.6 * area.height());
  const QImage image = imageOf(*picture_);
  const QRectF box(area.topLeft() + QPointF(0, 0.4 * style.lineHeight()),
                   QSizeF(image.size()).scaled(side, side, Qt::KeepAspectRatio));
  // Enlarged here, since a viewer of SVG or PDF would blur the pixels.
  painter.drawImage(box,
                    image.scaled(image.size() * std::max(1, 448 / std::max(image.width(), image.height()))));
  painter.setPen(style.ink(0.3));
  painter.drawRect(box);
  painter.setPen(style.ink(0.85));
  painter.drawText(QRectF(area.left(), box.bottom() + 5, side, area.bottom() - box.bottom() - 5),
                   Qt::TextWordWrap, picture_->caption);
  area.setLeft(area.left() + side + style.lineHeight());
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
  drawing->picture_ = figure.picture;
  return drawing;
}

}  // namespace seula
