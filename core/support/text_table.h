#pragma once

#include <optional>

#include "core/support/csv.h"

namespace seula {

/// Letters and their accents as one character each. macOS keeps them apart in the names of files.
inline QString composed(const QString& text) { return text.normalized(QString::NormalizationForm_C); }

/// A CSV file as people save it: with commas, semicolons or tabs, and perhaps a title above it.
class TextTable {
 public:
  /// Throws UserError, naming the line, if the rows differ in length.
  explicit TextTable(const QString& text);

  /// The first may be a header. All have the same number of cells, and there is at least one.
  const std::vector<CsvRow>& rows() const { return rows_; }
  /// With a decimal point or comma. Throws UserError where the comma or point could separate thousands.
  std::optional<double> numberAt(const CsvRow& row, qsizetype column) const;
  /// The first column whose cell in the first row is one of these, whatever the case; -1 without one.
  qsizetype columnNamed(const QStringList& names) const;

 private:
  std::vector<CsvRow> rows_;
  QChar separator_;
  bool hasDecimalCommas_ = false;
};

}  // namespace seula
