#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include "core/results/glossary.h"
#include "core/results/vocabulary.h"

namespace seula {
namespace {

constexpr int rawRole = Qt::UserRole;

QVariant rawValue(const Field& field) {
  if (const auto* text = std::get_if<QString>(&field)) return *text;
  if (const auto* whole = std::get_if<std::int64_t>(&field)) return static_cast<qlonglong>(*whole);
  if (const auto* number = std::get_if<double>(&field)) return *number;
  return {};
}

}  // namespace

void styleAsList(QTableView& view) {
  view.setSelectionBehavior(QTableView::SelectRows);
  view.setSelectionMode(QTableView::SingleSelection);
  view.setTabKeyNavigation(false);
  view.setShowGrid(false);
  view.setWordWrap(false);
  view.setAlternatingRowColors(true);
  view.verticalHeader()->hide();
  view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 9);
  view.horizontalHeader()->setHighlightSections(false);
}

class TableModel : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  const QStringList& columns() const { return table_.columns; }

  /// If the size stays the same, the view keeps its place.
  void setTable(const Table& table) {
    const bool resized = table.columns != table_.columns || table.rows.size() != table_.rows.size();
    if (resized) beginResetModel();
    table_ = table;
    if (resized) {
      endResetModel();
    } else if (!table_.rows.empty()) {
      Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
  }
  int columnCount(const QModelIndex& /*parent*/) const override {
    return static_cast<int>(table_.columns.size());
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const Field& field = table_.rows[index.row()][index.column()];
    if (role == Qt::DisplayRole) return cellText(field, table_.columns[index.column()]);
    if (role == Qt::TextAlignmentRole) return alignmentOf(index.column());
    if (role == Qt::ToolTipRole) return helpOn(cellText(field, table_.columns[index.column()]));
    return role == rawRole ? rawValue(field) : QVariant();
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation == Qt::Vertical) return {};
    if (role == Qt::TextAlignmentRole) return alignmentOf(section);
    if (role == Qt::ToolTipRole) {
      const QString help = helpFor(table_.columns[section]);
      return help.isEmpty() ? helpOn(wordFor(table_.columns[section])) : help;
    }
    return role == Qt::DisplayRole ? wordFor(table_.columns[section]) : QVariant();
  }

 private:
  QVariant alignmentOf(int column) const {
    const bool isText = table_.rows.empty() || std::holds_alternative<QString>(table_.rows.front()[column]);
    return QVariant::fromValue((isText ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
  }

  Table table_;
};

TableView::TableView(QString keyColumn) : keyColumn_(std::move(keyColumn)), source_(new TableModel(this)) {
  proxy_.setSourceModel(source_);
  proxy_.setSortRole(rawRole);
  proxy_.setFilterKeyColumn(-1);
  proxy_.setFilterCaseSensitivity(Qt::CaseInsensitive);
  setModel(&proxy_);
  styleAsList(*this);
  horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);  // the table's own order
  horizontalHeader()->setMaximumSectionSize(320);
  horizontalHeader()->setResizeContentsPrecision(100);
  horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  setSortingEnabled(true);
  connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
    if (!selecting_) Q_EMIT keySelected(selectedKey());
  });
}

void TableView::setTable(const Table& table) {
  const QStringList keys = selectedKeys();
  const QScopedValueRollback quiet(selecting_, true);
  source_->setTable(table);
  hideColumn(static_cast<int>(table.columns.indexOf("source")));  // the page says it once
  const bool endsInText = table.rows.empty() || std::holds_alternative<QString>(table.rows.front().back());
  horizontalHeader()->setStretchLastSection(endsInText && !table.columns.contains("source"));
  if (selectedKeys() != keys) selectKeys(keys);
}

void TableView::search(const QString& text) { proxy_.setFilterFixedString(text.simplified()); }

QStringList TableView::selectedKeys() const {
  QStringList keys;
  for (const QModelIndex& row :
       selectionModel()->selectedRows(static_cast<int>(source_->columns().indexOf(keyColumn_))))
    keys << row.data(rawRole).toString();
  return keys;
}

void TableView::selectKeys(const QStringList& keys) {
  const QScopedValueRollback quiet(selecting_, true);
  const int column = static_cast<int>(source_->columns().indexOf(keyColumn_));
  clearSelection();
  for (int row = 0; column >= 0 && !keys.isEmpty() && row < proxy_.rowCount(); ++row) {
    if (keys.contains(proxy_.index(row, column).data(rawRole).toString()))
      selectionModel()->setCurrentIndex(proxy_.index(row, 0),
                                        QItemSelectionModel::Select | QItemSelectionModel::Rows);
  }
}

}  // namespace seula
