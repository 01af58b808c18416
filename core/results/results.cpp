#include "core/results/results.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace seula {
namespace {

const QStringList rateColumns{"trials", "count", "rate", "low", "high"};

Table tableOf(const Heatmap& heatmap) {
  Table table{.columns = QStringList{heatmap.rows.title, heatmap.columns.title} + rateColumns};
  auto cell = heatmap.cells.begin();
  for (const QString& row : heatmap.rows.labels) {
    for (const QString& column : heatmap.columns.labels) {
      if (cell->exists) table.rows.push_back(rateRow({row, column}, *cell));
      ++cell;
    }
  }
  return table;
}

Table tableOf(const Bars& bars) {
  Table table{.columns = QStringList{bars.categories.title} +
                         (bars.holdsNumbers ? QStringList{bars.valueTitle, "from", "to"} : rateColumns)};
  for (const auto& [label, rate] : std::views::zip(bars.categories.labels, bars.rates)) {
    const auto [value, low, high] = rate.estimate;
    table.rows.push_back(bars.holdsNumbers ? Row{label, value, low, high} : rateRow({label}, rate));
  }
  return table;
}

Table tableOf(const Curves& curves) {
  Table table{.columns = {"series", curves.x.title, curves.y.title}};
  const bool hasBands =
      std::ranges::any_of(curves.series, [](const Series& each) { return !each.band.empty(); });
  if (hasBands) table.columns << "low" << "high";
  const bool hasLabels =
      std::ranges::any_of(curves.series, [](const Series& each) { return !each.labels.empty(); });
  if (hasLabels) table.columns << "label";
  for (const Series& series : curves.series) {
    for (const auto [index, point] : series.points | std::views::enumerate) {
      Row& row = table.rows.emplace_back(Row{series.name, point.x(), point.y()});
      if (!curves.x.labels.isEmpty()) row[1] = curves.x.labels[std::lround(point.x())];
      if (!series.band.empty()) row.insert(row.end(), {series.band[index].low, series.band[index].high});
      row.resize(table.columns.size());
      if (hasLabels) row.back() = series.labels.value(index);
    }
  }
  return table;
}

Table tableOf(const Matrix& matrix) {
  Table table{.columns = {matrix.rows.title, matrix.columns.title, matrix.valueTitle}};
  if (!matrix.counts.empty()) table.columns << "count";
  auto value = matrix.values.begin();
  for (const QString& row : matrix.rows.labels) {
    for (const QString& column : matrix.columns.labels) {
      table.rows.push_back({row, column, numberField(*value)});
      if (!matrix.counts.empty())
        table.rows.back().emplace_back(matrix.counts[value - matrix.values.begin()]);
      ++value;
    }
  }
  return table;
}

template <typename Named>
const Named* findNamed(const std::vector<Named>& all, const QString& name) {
  const auto found = std::ranges::find(all, name, &Named::name);
  return found == all.end() ? nullptr : &*found;
}

}  // namespace

const Table* Results::table(const QString& name) const { return findNamed(tables, name); }
const Figure* Results::figure(const QString& name) const { return findNamed(figures, name); }

const Summary::value_type::second_type* Results::value(const QString& name) const {
  const auto found = std::ranges::find(summary, name, &Summary::value_type::first);
  return found == summary.end() ? nullptr : &found->second;
}

Field numberField(double number) { return std::isnan(number) ? Field() : Field(number); }

Row rateRow(Row labels, const Rate& rate) {
  labels.insert(labels.end(), {rate.trials, rate.events});
  for (const double number : {rate.estimate.value, rate.estimate.low, rate.estimate.high}) {
    labels.push_back(rate.trials > 0 ? Field(number) : Field());
  }
  return labels;
}

void addSource(Table& table, const QString& source) {
  table.columns << "source";
  for (Row& row : table.rows) row.emplace_back(source);
}

Table dataOf(const Figure& figure) {
  Table table = std::visit([](const auto& content) { return tableOf(content); }, figure.content);
  if (!figure.source.isEmpty()) addSource(table, figure.source);
  return table;
}

std::string csvOf(const Table& table) {
  std::string text = csvLine(Row(table.columns.begin(), table.columns.end()));
  for (const Row& row : table.rows) text += csvLine(row);
  return text;
}

}  // namespace seula
