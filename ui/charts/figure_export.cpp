#include "ui/charts/figure_export.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "core/support/files.h"
#include "core/support/messages.h"
#include "ui/charts/drawing.h"

namespace seula {
namespace {

constexpr int logicalDpi = 96;
constexpr int imageDpi = 300;
constexpr int pageWidth = 756;

struct Page {
  explicit Page(const Figure& figure)
      : drawing(makeDrawing(figure)),
        source(figure.source),
        footer(source.isEmpty() ? 0 : 20),
        size(pageWidth, qRound(drawing->naturalHeight()) + 30 + footer) {}

  void paintOn(QPaintDevice& device) const {
    QPainter painter(&device);
    const ChartStyle style = ChartStyle::forPaper();
    drawing->paint(painter, QRectF(0, 0, size.width(), size.height() - footer), style);
    const QRectF below(0, size.height() - footer, size.width(), footer);
    painter.fillRect(below, style.background);
    painter.setFont(style.font);
    painter.setPen(style.ink(0.7));
    painter.drawText(below.adjusted(10, 0, 0, 0), source);
  }

  std::unique_ptr<Drawing> drawing;
  QString source;
  int footer;  // its height
  QSize size;
};

void writeSvg(const Figure& figure, QIODevice& output) {
  const Page page(figure);
  QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11);  // the earlier one cannot clip
  svg.setOutputDevice(&output);
  svg.setResolution(logicalDpi);
  svg.setSize(page.size);
  svg.setViewBox(QRect({}, page.size));
  svg.setTitle(figure.title);
  page.paintOn(svg);
}

void writePdf(const Figure& figure, QIODevice& output) {
  const Page page(figure);
  QPdfWriter pdf(&output);
  pdf.setResolution(logicalDpi);
  pdf.setPageSize(QPageSize(QSizeF(page.size) / logicalDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  pdf.setTitle(figure.title);
  pdf.setCreator("Seula " SEULA_VERSION);
  page.paintOn(pdf);
}

}  // namespace

QImage figureImage(const Figure& figure) {
  const Page page(figure);
  constexpr double scale = double{imageDpi} / logicalDpi;
  QImage image(page.size * scale, QImage::Format_RGB32);
  image.fill(Qt::white);
  image.setDevicePixelRatio(scale);
  page.paintOn(image);
  image.setDevicePixelRatio(1);
  image.setDotsPerMeterX(qRound(imageDpi / 0.0254));
  image.setDotsPerMeterY(image.dotsPerMeterX());
  return image;
}

void exportFigure(const Figure& figure, const QString& path) {
  aboutFile(path, [&] {
    const QString ending = QFileInfo(path).suffix().toLower();
    QBuffer output;
    output.open(QIODevice::WriteOnly);
    if (ending == "svg") {
      writeSvg(figure, output);
    } else if (ending == "pdf") {
      writePdf(figure, output);
    } else if (ending == "png") {
      figureImage(figure).save(&output, "PNG");
    } else if (ending == "csv") {
      output.write(QByteArray::fromStdString(csvOf(dataOf(figure))));
    } else {
      fail(Text::tr("A figure's file name must end in .svg, .pdf, .png or .csv."));
    }
    writeFile(path, output.data());
  });
}

}  // namespace seula
