#include "core/support/csv.h"

#include <algorithm>
#include <format>
#include <utility>

namespace seula {
namespace {

bool looksLikeFormula(QStringView text) {
  return !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text[0]);
}

struct FieldText {
  std::string operator()(std::monostate /*empty*/) const { return {}; }
  std::string operator()(auto number) const { return std::format("{}", number); }
  std::string operator()(QString text) const {
    if (looksLikeFormula(text)) text.prepend('\'');
    const auto needsQuotes = [](QChar letter) { return QStringView(u",;\t\"\r\n").contains(letter); };
    return (std::ranges::any_of(text, needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text)
        .toStdString();
  }
};

QString plainCell(const QString& cell) {
  const QString text = cell.trimmed();
  return text.startsWith('\'') && looksLikeFormula(QStringView(text).mid(1)) ? text.mid(1) : text;
}

}  // namespace

std::string csvLine(std::span<const Field> fields) {
  std::string line;
  for (const Field& field : fields) {
    line += std::visit(FieldText{}, field);
    line += &field == &fields.back() ? '\n' : ',';
  }
  return line;
}

std::vector<CsvRow> parseCsv(const QString& text, QChar separator) {
  const QString lines = QString(text).replace("\r\n", "\n").replace('\r', '\n') + '\n';
  std::vector<CsvRow> rows;
  CsvRow row{.line = 1};
  QString cell;
  bool quoted = false;
  for (qsizetype position = 0, line = 1; position < lines.size(); ++position) {
    const QChar letter = lines[position];
    if (letter == '\n') ++line;
    // An open quote ends with the text, so that its row is reported and not lost.
    const bool inQuotes = quoted && position + 1 < lines.size();
    if (letter == '"' && quoted && lines[position + 1] == '"') {
      cell += lines[++position];
    } else if (letter == '"' && (quoted || QStringView(cell).trimmed().isEmpty())) {
      quoted = !quoted;
    } else if (inQuotes || (letter != separator && letter != '\n')) {
      cell += letter;
    } else {
      row.cells << plainCell(std::exchange(cell, {}));
      if (letter == '\n') rows.push_back(std::exchange(row, {.line = static_cast<int>(line)}));
    }
  }
  std::erase_if(rows, [](const CsvRow& each) { return std::ranges::all_of(each.cells, &QString::isEmpty); });
  return rows;
}

}  // namespace seula
