#pragma once

#include <QStringList>
#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace seula {

/// A table's cell; the first alternative is an empty one.
using Field = std::variant<std::monostate, std::int64_t, double, float, QString>;

/// One line of RFC 4180 text. Numbers read back exactly and ignore the locale. Text that a spreadsheet would
/// take for a formula gets an apostrophe in front.
std::string csvLine(std::span<const Field> fields);

struct CsvRow {
  int line = 0;
  QStringList cells;  // trimmed
};

/// The rows that hold anything.
std::vector<CsvRow> parseCsv(const QString& text, QChar separator);

}  // namespace seula
