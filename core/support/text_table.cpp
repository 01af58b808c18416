#include "core/support/text_table.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <map>

#include "core/support/messages.h"

namespace seula {
namespace {

/// Up to its last cell that holds anything.
qsizetype widthOf(const CsvRow& row) {
  qsizetype width = row.cells.size();
  while (row.cells[width - 1].isEmpty()) --width;
  return width;
}

/// The width that most rows have; the larger one of a tie.
qsizetype usualWidth(const std::vector<CsvRow>& rows) {
  std::map<qsizetype, qsizetype> counts{{1, 0}};
  for (const CsvRow& row : rows) ++counts[widthOf(row)];
  return std::ranges::max_element(counts, {},
                                  [](const auto& each) { return std::pair(each.second, each.first); })
      ->first;
}

// A decimal comma is in most rows of a file with semicolons, so those are tried first.
QChar separatorOf(const QString& text) {
  constexpr qsizetype enough = 1 << 18;
  for (const QChar separator : {u'\t', u';'}) {
    if (usualWidth(parseCsv(text.left(enough), separator)) > 1) return separator;
  }
  return ',';
}

}  // namespace

TextTable::TextTable(const QString& text)
    : rows_(parseCsv(composed(text), separatorOf(text))), separator_(separatorOf(text)) {
  const qsizetype width = usualWidth(rows_);
  const auto isTitle = [&](const CsvRow& row) {
    return (width > 1 && widthOf(row) == 1) || row.cells.front().startsWith('#');
  };
  rows_.erase(rows_.begin(), std::ranges::find_if_not(rows_, isTitle));
  if (rows_.empty()) fail(Text::tr("The table has no rows."));
  static const QRegularExpression withComma(R"(^[-+]?\d*,\d+([eE][-+]?\d+)?$)");
  for (CsvRow& row : rows_) {
    if (widthOf(row) != width)
      fail(Text::tr("Line %1 has %2 cells, where the others have %3."), row.line, widthOf(row), width);
    row.cells.resize(width);
    hasDecimalCommas_ = hasDecimalCommas_ || std::ranges::any_of(row.cells, [](const QString& cell) {
                          return cell.contains(',') && withComma.match(cell).hasMatch();
                        });
  }
}

std::optional<double> TextTable::numberAt(const CsvRow& row, qsizetype column) const {
  static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
  QString cell = row.cells[column];
  const bool isSuspect = cell.contains(',') ? separator_ == ',' : hasDecimalCommas_;
  if (isSuspect && thousands.match(cell).hasMatch())
    fail(Text::tr("Line %1: \"%2\" could be a decimal or have a thousands separator. Write all numbers the "
                  "same way, without such separators."),
         row.line, cell);
  bool valid = false;
  const double number = cell.replace(',', '.').replace(QChar(0x2212), '-').toDouble(&valid);
  return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

qsizetype TextTable::columnNamed(const QStringList& names) const {
  for (const QString& name : names) {
    if (const qsizetype column = rows_.front().cells.indexOf(name, 0, Qt::CaseInsensitive); column >= 0)
      return column;
  }
  return -1;
}

}  // namespace seula
