#pragma once

#include <QPointF>
#include <QStringList>
#include <variant>
#include <vector>

#include "core/stats/intervals.h"
#include "core/support/csv.h"

namespace seula {

using Row = std::vector<Field>;

/// Names are for scripts, and are not translated.
struct Table {
  QString name;
  QStringList columns;
  std::vector<Row> rows;
};

/// A measured rate in a figure.
struct Rate {
  bool exists = true;  // false for a bit that the row's format does not have
  std::int64_t trials = 0;
  std::int64_t events = 0;
  Estimate estimate;
};

struct Axis {
  QString title;
  QStringList labels;
};

/// Rates on a logarithmic colour scale.
struct Heatmap {
  Axis rows;
  Axis columns;
  QString valueTitle;
  std::vector<Rate> cells;  // row by row
};

struct Bars {
  Axis categories;
  QString valueTitle;
  std::vector<Rate> rates;
  bool horizontal = true;
  bool logarithmic = true;
};

struct Series {
  QString name;
  QList<QPointF> points;
};

struct Curves {
  QString xTitle;
  QString yTitle;
  std::vector<Series> series;
  bool isHistogram = false;  // the points are the centres of equal bins
};

/// What to draw, with nothing on how. The window and the command line draw it with the same code.
struct Figure {
  QString name;
  QString title;
  std::variant<Heatmap, Bars, Curves> content;
};

/// A number, nothing, or an estimate, under the name that scripts know.
using Summary = std::vector<std::pair<QString, std::variant<Field, Estimate>>>;

struct Results {
  QString finding;  // one plain sentence
  Summary summary;
  std::vector<Table> tables;
  std::vector<Figure> figures;

  /// Null if there is none of that name.
  const Table* table(const QString& name) const;
  const Figure* figure(const QString& name) const;
};

/// `labels`, then trials, events, rate, low and high; the last three are empty without trials.
Row rateRow(Row labels, const Rate& rate);
/// The numbers that a figure shows.
Table dataOf(const Figure& figure);
std::string csvOf(const Table& table);

}  // namespace seula
