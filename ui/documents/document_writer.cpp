#include "ui/documents/document_writer.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QProgressDialog>
#include <QTextDocument>
#include <QTimer>
#include <ranges>

#include "core/support/files.h"
#include "core/support/language.h"
#include "core/support/messages.h"
#include "ui/documents/figure_objects.h"
#include "ui/widgets/file_dialogs.h"

namespace seula {
namespace {

constexpr double textHeight = 257;  // mm

constexpr const char* sharedStyle = R"(
h1 { font-size: 22px; } h2 { font-size: 17px; } h3 { font-size: 13px; margin-top: 14px; margin-bottom: 4px; }
p { margin-top: 4px; margin-bottom: 6px; } li { margin-bottom: 3px; } .remark, figcaption { color: #555; }
table { border-collapse: collapse; margin-top: 4px; margin-bottom: 10px; }
th, td { padding: 2px 5px; border-bottom: 1px solid #ccc; } th { background: #eef2f5; }
pre { white-space: pre-wrap; background: #f5f5f5; }
)";
constexpr const char* paperStyle = "th, td, pre { font-size: 9px; }";
constexpr const char* browserStyle = R"(
body { max-width: 760px; margin: 2em auto; padding: 0 1em; font: 14px/1.45 sans-serif; color: #111; background: white; }
h1 { font-size: 26px; } h2 { font-size: 20px; margin-top: 2em; break-before: page; } h3 { font-size: 15px; }
th, td, pre, figcaption { font-size: 12px; } td, pre { overflow-wrap: break-word; } pre { padding: 8px; }
figure { margin: 1.5em 0; break-inside: avoid; } svg { max-width: 100%; height: auto; }
)";

void paintPage(QPainter& painter, QTextDocument& text, int page, const QString& footer) {
  const QRectF area({}, text.pageSize());
  painter.setFont(text.defaultFont());
  painter.setPen(Qt::darkGray);
  painter.drawText(area.translated(0, area.height() + 18), Qt::AlignHCenter, footer);
  const QPainterStateGuard restore(&painter);
  QAbstractTextDocumentLayout::PaintContext context;
  context.clip = area.translated(0, page * area.height());
  context.palette.setColor(QPalette::Text, Qt::black);
  painter.translate(0, -context.clip.top());
  painter.setClipRect(context.clip);
  text.documentLayout()->draw(&painter, context);
}

WritingSteps writePdf(const Document& document, QIODevice& output) {
  QPdfWriter pdf(&output);
  pdf.setResolution(FigureObjects::pageDpi);
  pdf.setPageSize(QPageSize::A4);
  pdf.setPageMargins({18, 18, 0, 0}, QPageLayout::Millimeter);
  pdf.setTitle(document.title());
  pdf.setCreator("Seula " SEULA_VERSION);
  QPainter painter(&pdf);
  QFont font = ChartStyle::forPaper().font;
  font.setPixelSize(11);
  FigureObjects figures(document);
  for (const auto& [sheet, style] : document.figures()) {
    figures.prepare(sheet, style);
    co_yield 0;
  }
  int pages = 0;
  for (const auto [position, chapter] : document.chapters() | std::views::enumerate) {
    QTextDocument text;
    text.documentLayout()->setPaintDevice(&pdf);
    text.documentLayout()->registerHandler(QTextFormat::ImageObject, &figures);
    text.setUseDesignMetrics(true);
    text.setDocumentMargin(0);
    text.setIndentWidth(16);
    text.setDefaultFont(font);
    text.setDefaultStyleSheet(QString(sharedStyle) + paperStyle);
    text.setPageSize(QSizeF(Document::textWidth, textHeight) * FigureObjects::pixelsPerMillimetre);
    text.setHtml(chapter);
    for (int page = 0; page < text.pageCount(); ++page) {
      co_yield static_cast<double>(position) / static_cast<double>(document.chapters().size());
      if (pages > 0) pdf.newPage();
      paintPage(painter, text, page, asText(++pages));
    }
  }
}

/// Its names get a prefix, since those of all figures meet in one page.
QString inlineSvg(const PaperSheet& paper, std::size_t figure) {
  QString svg = QString::fromUtf8(paper.svg());
  return svg.remove(0, svg.indexOf("<svg"))
      .replace(R"( id=")", filled(R"( id="f%1)", figure))
      .replace(R"(="url(#)", filled(R"(="url(#f%1)", figure));
}

WritingSteps writeHtml(const Document& document, QIODevice& output) {
  output.write(
      filled("<!DOCTYPE html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n<title>%2</title>\n"
             "<style>%3%4</style>\n</head>\n<body>\n",
             languageInUse().replace('_', '-'), document.title().toHtmlEscaped(), sharedStyle, browserStyle)
          .toUtf8());
  const QString html = document.chapters().join(QString());
  qsizetype written = 0;
  for (const auto [position, figure] : document.figures() | std::views::enumerate) {
    co_yield static_cast<double>(position) / static_cast<double>(document.figures().size());
    const qsizetype tag = html.indexOf(Document::tagOf(position), written);
    output.write(filled("%1<figure>%2<figcaption>%3</figcaption></figure>",
                        html.sliced(written, tag - written),
                        inlineSvg(paperOf(figure.first, figure.second), position),
                        figure.first.caption.toHtmlEscaped())
                     .toUtf8());
    written = tag + Document::tagOf(position).size();
  }
  output.write(html.sliced(written).toUtf8() + "</body>\n</html>\n");
}

}  // namespace

void checkDocumentPath(const QString& path) {
  if (!QStringList{"pdf", "html"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
    fail(Text::tr("%1: A document's file name must end in .pdf or .html."), path);
}

WritingSteps writeDocument(Document document, QString path) {
  checkDocumentPath(path);
  QBuffer output;
  output.open(QIODevice::WriteOnly);
  const auto write = path.endsWith(".pdf", Qt::CaseInsensitive) ? writePdf : writeHtml;
  for (const double done : write(document, output)) co_yield done;
  aboutFile(path, [&] { writeFile(path, output.data()); });
}

void writeDocumentIn(QWidget* window, Document document, const QString& path,
                     const std::function<void(const QString&)>& done) {
  auto* progress = new QProgressDialog(Text::tr("Writing the document…"), Text::tr("Cancel"), 0, 100, window);
  progress->setMinimumDuration(400);
  QObject::connect(progress, &QProgressDialog::canceled, progress, &QObject::deleteLater);
  const auto steps = std::make_shared<WritingSteps>(writeDocument(std::move(document), path));
  const auto step = std::make_shared<std::optional<std::ranges::iterator_t<WritingSteps>>>();
  auto* timer = new QTimer(progress);
  timer->callOnTimeout(progress, [=] {
    QString error;
    try {
      *step ? ++**step : step->emplace(steps->begin());
      if (**step != steps->end()) {
        progress->setValue(static_cast<int>(99 * ***step));
        return;
      }
    } catch (const std::exception& failure) {
      error = messageOf(failure);
    }
    timer->stop();
    progress->deleteLater();
    done(error);
  });
  timer->start();
}

void askWhereToSaveDocument(QWidget* parent, const QString& name,
                            const std::function<void(const QString&)>& chosen) {
  askWhereToSave(parent, name, {Text::tr("PDF document (*.pdf)"), Text::tr("Web page (*.html)")}, chosen);
}

}  // namespace seula
