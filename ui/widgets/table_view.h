#pragma once

#include <QSortFilterProxyModel>
#include <QTableView>

#include "core/results/results.h"

namespace seula {

class TableModel;

/// Plain rows, of which one can be selected.
void styleAsList(QTableView& view);

/// A Table for reading: headers in the user's words, rates in percent, sorting and search. A row is known by
/// its cell in the key column, so the selection survives new contents.
class TableView : public QTableView {
  Q_OBJECT

 public:
  explicit TableView(QString keyColumn);

  void setTable(const Table& table);
  /// Shows only the rows that hold this text.
  void search(const QString& text);
  /// Empty without a selection.
  QString selectedKey() const { return selectedKeys().value(0); }
  QStringList selectedKeys() const;
  /// Does not emit keySelected().
  void selectKey(const QString& key) { selectKeys({key}); }

 Q_SIGNALS:
  void keySelected(const QString& key);

 protected:
  /// Measuring cells is slow, and waits until the table is shown.
  int sizeHintForColumn(int column) const override {
    return isVisible() ? QTableView::sizeHintForColumn(column) : 0;
  }

 private:
  void selectKeys(const QStringList& keys);

  QString keyColumn_;
  TableModel* source_;
  QSortFilterProxyModel proxy_;
  bool selecting_ = false;
};

}  // namespace seula
