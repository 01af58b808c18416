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
  const std::array<QRgb, 4> colours{isDark() ? 0x56B4E9U : 0x0072B2U, 0xE69F00, 0x009E73, 0xCC79A7};
  return {colours.at(series % colours.size())};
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
  placement_ =
      paintContent(painter, {inner.adjusted(0, 1.7 * style.lineHeight(), 0, 0), style, window, selected});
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

std::unique_ptr<Drawing> makeDrawing(const Figure& figure) {
  return std::visit([&](const auto& content) { return makeDrawing(figure.title, content); }, figure.content);
}

}  // namespace seula
