#include "core/studies/near_threshold/delay_file.h"

#include <map>
#include <ranges>

#include "core/support/files.h"
#include "core/support/messages.h"
#include "core/support/text_table.h"

namespace seula {
namespace {

struct ClassColumn {
  const char* name;
  int DelayClass::* part;
  int most;
};
constexpr std::array classColumns{
    ClassColumn{"activation_bits", &DelayClass::activationBits, DelayClass::widths - 1},
    ClassColumn{"weight_bits", &DelayClass::weightBits, DelayClass::widths - 1},
    ClassColumn{"carry_bits", &DelayClass::carryBits, DelayClass::chains - 1}};
constexpr double longestDelay = 1e12;

using Columns = std::vector<std::pair<ClassColumn, qsizetype>>;

double numberIn(const TextTable& table, const CsvRow& row, qsizetype column, double most, bool isWhole) {
  const std::optional<double> number = table.numberAt(row, column);
  if (number && *number >= 0 && *number <= most && (!isWhole || *number == std::floor(*number)))
    return *number;
  fail(isWhole ? Text::tr("Line %1: %2 must be a whole number from 0 to %3, not \"%4\".")
               : Text::tr("Line %1: %2 must be a number from 0 to %3, not \"%4\"."),
       row.line, table.rows().front().cells[column], most, row.cells[column]);
}

/// "weight_bits = 3, carry_bits = 0", which is all that the file tells classes apart by.
QString nameOf(const DelayClass& delayClass, const Columns& columns) {
  QStringList parts;
  for (const ClassColumn& column : columns | std::views::keys)
    parts << filled("%1 = %2", column.name, delayClass.*column.part);
  return parts.join(", ");
}

std::vector<double> delaysIn(const TextTable& table) {
  Columns columns;
  for (const ClassColumn& column : classColumns) {
    if (const qsizetype position = table.columnNamed({column.name}); position >= 0)
      columns.emplace_back(column, position);
  }
  const qsizetype delayColumn = table.columnNamed({"delay"});
  if (delayColumn < 0 || columns.empty()) {
    fail(Text::tr(
             "A delay table needs the column delay, and one or more of activation_bits (0 to 8), weight_bits "
             "(0 to 8) and carry_bits (0 to 24). Its first row has: %1."),
         table.rows().front().cells.join(", "));
  }
  std::map<QString, double> given;
  for (const CsvRow& row : table.rows() | std::views::drop(1)) {
    DelayClass delayClass;
    for (const auto& [column, position] : columns)
      delayClass.*column.part = static_cast<int>(numberIn(table, row, position, column.most, true));
    const double delay = numberIn(table, row, delayColumn, longestDelay, false);
    if (given.try_emplace(nameOf(delayClass, columns), delay).first->second != delay)
      fail(Text::tr("Line %1 gives a second delay for %2."), row.line, nameOf(delayClass, columns));
  }
  std::vector<double> delays;
  for (int number = 0; number < DelayClass::count; ++number) {
    const QString name = nameOf(DelayClass::numbered(number), columns);
    if (!given.contains(name))
      fail(Text::tr("It has no delay for %1. It needs one for every width from 0 to 8, and every chain from "
                    "0 to 24."),
           name);
    delays.push_back(given.at(name));
  }
  if (std::ranges::max(delays) == 0) fail(Text::tr("All its delays are 0. One at least must be above 0."));
  return delays;
}

}  // namespace

DelayTable readDelayTable(const QString& path, InputLedger& ledger) {
  HashingReader reader;
  DelayTable table(aboutFile(path, [&] { return delaysIn(TextTable(decodeText(reader.read(path)))); }));
  ledger.note({"delays", path, reader.hash()});
  return table;
}

Table tableOfDelays(std::span<const double> delays) {
  Table table{"delays"};
  for (const ClassColumn& column : classColumns) table.columns << column.name;
  table.columns << "delay";
  for (const double delay : delays) {
    const DelayClass delayClass = DelayClass::numbered(static_cast<int>(table.rows.size()));
    Row& row = table.rows.emplace_back();
    for (const ClassColumn& column : classColumns) row.emplace_back(std::int64_t{delayClass.*column.part});
    row.emplace_back(delay);
  }
  return table;
}

}  // namespace seula
