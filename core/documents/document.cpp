#include "core/documents/document.h"

#include <ranges>

#include "core/support/messages.h"

namespace seula {

Document::Document(QString title) : title_(std::move(title)) {
  add("h1", title_);
  remark(filled(Text::tr("Written by Seula %1 on %2"), SEULA_VERSION,
                QDate::currentDate().toString(Qt::ISODate)));
}

void Document::add(const QString& tag, const QString& text, const QString& attributes) {
  if (!text.isEmpty()) chapters_.back() += filled("<%1%2>%3</%1>\n", tag, attributes, text.toHtmlEscaped());
}

void Document::chapter(const QString& title) {
  chapters_.emplace_back();
  add("h2", title);
}

void Document::heading(const QString& text) { add("h3", text); }
void Document::paragraph(const QString& text) { add("p", text); }
void Document::remark(const QString& text) { add("p", text, R"( class="remark")"); }
void Document::code(const QString& text) { add("pre", text.trimmed()); }

void Document::list(const QStringList& items) {
  if (items.isEmpty()) return;
  chapters_.back() += "<ul>\n";
  for (const QString& item : items) add("li", item);
  chapters_.back() += "</ul>\n";
}

void Document::table(const QStringList& header, const std::vector<QStringList>& rows,
                     const std::vector<bool>& areNumbers) {
  const auto lineOf = [&](const QStringList& cells, const char* tag) {
    QString line;
    for (const auto [column, text] : cells | std::views::enumerate) {
      const bool isNumber = column < std::ssize(areNumbers) && areNumbers[column];
      line += filled(R"(<%1 align="%2">%3</%1>)", tag, isNumber ? "right" : "left", text.toHtmlEscaped());
    }
    return "<tr>" + line + "</tr>\n";
  };
  QString& html = chapters_.back();
  html += R"(<table width="100%">)";
  if (!header.isEmpty()) html += "<thead>" + lineOf(header, "th") + "</thead>";
  for (const QStringList& row : rows) html += lineOf(row, "td");
  html += "</table>\n";
}

void Document::figure(Sheet sheet, FigureStyle style) {
  chapters_.back() += "<div>" + tagOf(figures_.size()) + "</div>\n";
  figures_.emplace_back(std::move(sheet), std::move(style));
}

QString Document::tagOf(std::size_t figure) { return filled(R"(<img src="%1">)", figure); }

}  // namespace seula
