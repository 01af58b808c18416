#include "core/data/tables.h"

#include <ATen/ops/empty.h>

#include "core/data/formats.h"
#include "core/support/messages.h"

namespace seula {
namespace {

/// A first row of words above numbers, or one that counts the columns from 0 as pandas does.
bool hasHeader(const TextTable& table) {
  const std::vector<CsvRow>& rows = table.rows();
  const QStringList& first = rows.front().cells;
  bool counts = first.size() > 2;
  for (qsizetype column = 0; column < first.size(); ++column) {
    if (!table.numberAt(rows.front(), column) && table.numberAt(rows.back(), column)) return true;
    counts = counts && first[column] == asText(column);
  }
  return counts;
}

/// The only one without a number in any row; -1 if there is none.
qsizetype columnOfWords(const TextTable& table, std::span<const CsvRow> rows) {
  QList<qsizetype> found;
  for (qsizetype column = 0; column < rows.front().cells.size(); ++column) {
    if (std::ranges::none_of(rows, [&](const CsvRow& row) {
          return row.cells[column].isEmpty() || table.numberAt(row, column);
        }))
      found << column;
  }
  return found.size() == 1 ? found.front() : -1;
}

}  // namespace

qsizetype labelColumnOf(const TextTable& table, const QString& given) {
  if (given.isEmpty()) return table.columnNamed({"label", "labels", "class", "target", "category"});
  const qsizetype column = table.columnNamed({given.trimmed()});
  if (column < 0)
    fail(Text::tr("The table has no column \"%1\" for data.label_column.%2"), given,
         suggestion(given, table.rows().front().cells));
  return column;
}

RawData parseFeatureTable(const QString& text, const QString& labelColumn) {
  const TextTable table(text);
  qsizetype label = labelColumnOf(table, labelColumn);
  const bool skipsFirst = label >= 0 || hasHeader(table);
  const std::span rows = std::span(table.rows()).subspan(skipsFirst ? 1 : 0);
  if (rows.empty()) fail(Text::tr("The table has no rows below its header."));
  if (label < 0) label = columnOfWords(table, rows);
  std::vector<qsizetype> features;
  for (const auto [column, name] : table.rows().front().cells | std::views::enumerate) {
    const bool numbersRows =
        skipsFirst && column == 0 && (name.isEmpty() || name.compare("id", Qt::CaseInsensitive) == 0);
    if (column != label && !numbersRows) features.push_back(column);
  }

  RawData data{at::empty({std::ssize(rows), std::ssize(features)})};
  auto* next = data.samples.data_ptr<float>();
  QStringList labels;
  for (const CsvRow& row : rows) {
    for (const qsizetype column : features) {
      const std::optional<double> number = table.numberAt(row, column);
      if (!number)
        fail(Text::tr("Line %1, column %2: \"%3\" is not a number."), row.line, column + 1,
             row.cells[column]);
      *next++ = static_cast<float>(*number);
    }
    if (label >= 0) labels << row.cells[label];
  }
  if (label >= 0) data.setLabelTexts(labels);
  return data;
}

QStringList parseLabelList(const QString& text, const QString& labelColumn, std::int64_t samples) {
  const TextTable table(text);
  const qsizetype named = labelColumnOf(table, labelColumn);
  const qsizetype width = table.rows().front().cells.size();
  if (named < 0 && width > 1)
    fail(Text::tr("The table has several columns. Name that of the labels in data.label_column."));
  const bool skipsFirst = named >= 0 || std::ssize(table.rows()) == samples + 1;
  QStringList labels;
  for (const CsvRow& row : table.rows() | std::views::drop(skipsFirst ? 1 : 0))
    labels << row.cells[std::max<qsizetype>(named, 0)];
  return labels;
}

}  // namespace seula
