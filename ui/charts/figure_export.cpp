#include "ui/charts/figure_export.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QMimeData>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <ranges>

#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr double millimetresPerInch = 25.4;
constexpr double mostPixels = 250e6;

QByteArray written(const std::function<void(QBuffer&)>& write) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  write(buffer);
  return buffer.data();
}

}  // namespace

PaperSheet::PaperSheet(const Sheet& sheet, const FigureStyle& style)
    : look_(ChartStyle::forPaper(style)),
      title_(sheet.figures.front().title),
      pixelsPerMillimetre_(look_.font.pixelSize() / (style.fontSize / 72 * millimetresPerInch)),
      size_(style.width * pixelsPerMillimetre_, 0) {
  if (!style.font.isEmpty() && !QFontDatabase::hasFamily(style.font))
    fail(Text::tr("The font \"%1\" is not installed.%2"), style.font,
         suggestion(style.font, QFontDatabase::families().mid(0, 40)));
  const int columns = std::min(style.columns, static_cast<int>(sheet.figures.size()));
  const double width = size_.width() / columns;
  if (width < 14 * look_.lineHeight())
    fail(Text::tr(
        "The figure is too narrow for its type. Choose a larger width, smaller type or fewer columns."));
  for (const auto row : sheet.figures | std::views::chunk(columns)) {
    double height = 0;
    for (const auto [column, figure] : row | std::views::enumerate) {
      panels_.emplace_back(makeDrawing(figure),
                           QRectF(width * static_cast<double>(column), size_.height(), width, 0));
      height = std::max(height, panels_.back().drawing->heightOnPaper(look_, width));
    }
    for (Placed& panel : std::span(panels_).last(row.size())) panel.area.setHeight(height);
    size_.rheight() += height;
  }
  const double wanted =
      (style.height > 0 ? style.height : std::ceil(millimetres().height())) * pixelsPerMillimetre_;
  const QTransform stretch = QTransform::fromScale(1, wanted / size_.height());
  size_.setHeight(wanted);
  for (Placed& panel : panels_) {
    panel.area = stretch.mapRect(panel.area);
    if (panel.area.height() < panel.drawing->leastHeight(look_, width))
      fail(Text::tr("The figure is too low for its type. Choose a larger height or smaller type."));
  }
}

void PaperSheet::paint(QPainter& painter, const QRectF& area) const {
  const QPainterStateGuard restore(&painter);
  painter.fillRect(area, look_.background);
  painter.translate(area.topLeft());
  painter.scale(area.width() / size_.width(), area.height() / size_.height());
  for (const Placed& panel : panels_) panel.drawing->paint(painter, panel.area, look_);
}

QByteArray PaperSheet::svg() const {
  return written([this](QBuffer& output) {
    constexpr int dotsPerMillimetre = 100;
    const QRectF inPoints({}, millimetres() * 72 / millimetresPerInch);
    QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11);  // the earlier one cannot clip
    svg.setOutputDevice(&output);
    svg.setResolution(qRound(dotsPerMillimetre * millimetresPerInch));
    svg.setSize((millimetres() * dotsPerMillimetre).toSize());
    svg.setViewBox(inPoints);
    svg.setTitle(title_);
    QPainter painter(&svg);
    paint(painter, inPoints);
  });
}

QByteArray PaperSheet::pdf() const {
  return written([this](QBuffer& output) {
    QPdfWriter pdf(&output);
    pdf.setResolution(72);
    pdf.setPageSize(QPageSize(millimetres(), QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(title_);
    pdf.setCreator("Seula " SEULA_VERSION);
    QPainter painter(&pdf);
    paint(painter, QRectF({}, millimetres() * 72 / millimetresPerInch));
  });
}

QImage PaperSheet::image(double dpi) const {
  const QSizeF pixels = millimetres() * dpi / millimetresPerInch;
  if (pixels.width() * pixels.height() > mostPixels || std::max(pixels.width(), pixels.height()) > 32'000)
    fail(Text::tr("The image would be too large. Choose a lower resolution or a smaller size."));
  QImage image(pixels.toSize(), QImage::Format_RGB32);
  {
    QPainter painter(&image);
    paint(painter, image.rect());
  }
  image.setDotsPerMeterX(qRound(1000 * dpi / millimetresPerInch));
  image.setDotsPerMeterY(image.dotsPerMeterX());
  return image;
}

void exportSheet(const Sheet& sheet, const FigureStyle& style, const QString& path) {
  const std::map<QString, std::function<QByteArray()>> formats{
      {"svg", [&] { return PaperSheet(sheet, style).svg(); }},
      {"pdf", [&] { return PaperSheet(sheet, style).pdf(); }},
      {"png", [&] {
         return written(
             [&](QBuffer& output) { PaperSheet(sheet, style).image(style.dpi).save(&output, "PNG"); });
       }}};
  const auto format = formats.find(QFileInfo(path).suffix().toLower());
  if (format == formats.end()) {
    exportSheetData(sheet, path);
    return;
  }
  aboutFile(path, [&] { writeFile(path, format->second()); });
}

void copySheet(const Sheet& sheet, const FigureStyle& style) {
  const PaperSheet paper(sheet, style);
  auto data = std::make_unique<QMimeData>();
  data->setImageData(paper.image(style.dpi));
  data->setData("image/svg+xml", paper.svg());
  QGuiApplication::clipboard()->setMimeData(data.release());
}

}  // namespace seula
