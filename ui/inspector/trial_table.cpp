#include "ui/inspector/trial_table.h"

#include <QHeaderView>

#include "ui/widgets/background.h"
#include "ui/widgets/table_view.h"

namespace seula {
namespace {

constexpr std::int64_t rowsAround = 150;  // on each side of a row that is asked for

QString outcomeText(Outcome outcome) {
  if (isNonFinite(outcome)) return Text::tr("Non-finite");
  if (outcome == Outcome::Critical) return Text::tr("Critical");
  return outcome == Outcome::Benign ? Text::tr("Benign") : Text::tr("Masked");
}

}  // namespace

class TrialModel : public QAbstractTableModel {
 public:
  explicit TrialModel(TrialTable* table) : QAbstractTableModel(table), table_(table) {}

  void setList(std::shared_ptr<const TrialList> list) {
    beginResetModel();
    loading_.cancel();
    list_ = std::move(list);
    entries_.clear();
    wanted_.reset();
    endResetModel();
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() || !list_ ? 0 : static_cast<int>(std::min(list_->size(), TrialTable::mostRows));
  }
  int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(titles_.size()); }

  QVariant data(const QModelIndex& index, int role) const override {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
    const std::int64_t position = index.row() - first_;
    if (position < 0 || position >= std::ssize(entries_)) {
      loadAround(index.row());
      return {};
    }
    const TrialEntry& entry = entries_[position];
    if (role == Qt::ToolTipRole)
      return "<p>" + filled(Text::tr("Fault set %1: %2"), entry.faultSet, entry.faults).toHtmlEscaped();
    return QStringList{outcomeText(entry.outcome), asText(entry.sample), entry.faults}[index.column()];
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles_[section] : QVariant();
  }

 private:
  void loadAround(std::int64_t row) const {
    if (wanted_ && std::abs(row - *wanted_) < rowsAround) return;
    wanted_ = row;
    const std::int64_t first = std::max<std::int64_t>(0, row - rowsAround);
    loading_.start([list = list_, first](std::stop_token) { return list->entries(first, 2 * rowsAround); },
                   [this, first](const Attempt<std::vector<TrialEntry>>& entries) {
                     if (!entries) Q_EMIT table_->failed(entries.error());
                     first_ = first;
                     entries_ = entries.value_or(std::vector<TrialEntry>());
                     table_->viewport()->update();
                   });
  }

  const QStringList titles_{Text::tr("Outcome"), Text::tr("Sample"), Text::tr("Faults")};
  TrialTable* table_;
  std::shared_ptr<const TrialList> list_;
  mutable std::int64_t first_ = 0;  // the row of the first entry
  mutable std::vector<TrialEntry> entries_;
  mutable std::optional<std::int64_t> wanted_;
  mutable LatestTask loading_;
};

TrialTable::TrialTable() : model_(new TrialModel(this)) {
  setModel(model_);
  styleAsList(*this);
  setTextElideMode(Qt::ElideMiddle);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setAccessibleName(tr("Trials"));
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
  horizontalHeader()->setStretchLastSection(true);
  setColumnWidth(0, fontMetrics().horizontalAdvance(outcomeText(Outcome::NonFinite)) + 20);
  setColumnWidth(1, fontMetrics().horizontalAdvance("000000") + 14);
  connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& current) {
            if (current.isValid()) Q_EMIT trialChosen(current.row());
          });
  // The same row again brings back its trial after bits were clicked.
  for (const auto signal : {&QTableView::clicked, &QTableView::activated})
    connect(this, signal, this, [this](const QModelIndex& index) { Q_EMIT trialChosen(index.row()); });
}

void TrialTable::setList(const std::shared_ptr<const TrialList>& list) {
  model_->setList(list);
  if (!list || list->size() == 0) return;
  selectRow(static_cast<int>(std::min(list->mostTelling(), mostRows - 1)));
  scrollTo(currentIndex(), PositionAtCenter);
}

}  // namespace seula
