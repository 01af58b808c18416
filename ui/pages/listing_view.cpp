#include "ui/pages/listing_view.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTimer>
#include <QVBoxLayout>
#include <ranges>

#include "core/results/wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_view.h"

namespace seula {

/// Rows of texts, the last of which is code.
class ListingModel : public QAbstractTableModel {
 public:
  struct Line {
    QStringList cells;
    double share = 0;
  };

  ListingModel(QStringList headings, QObject* parent)
      : QAbstractTableModel(parent), headings_(std::move(headings)) {}

  /// If their number stays the same, the view keeps its place.
  void setLines(std::vector<Line> lines) {
    const bool isResized = lines.size() != lines_.size();
    if (isResized) beginResetModel();
    lines_ = std::move(lines);
    largest_ = lines_.empty() ? 0 : std::ranges::max(lines_, {}, &Line::share).share;
    if (isResized) endResetModel();
    if (!isResized && !lines_.empty())
      Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
  }
  int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(headings_.size()); }

  QVariant data(const QModelIndex& index, int role) const override {
    const Line& line = lines_[index.row()];
    const bool isCode = index.column() == headings_.size() - 1;
    if (role == Qt::DisplayRole) return line.cells[index.column()];
    if (role == Qt::TextAlignmentRole) return alignmentOf(index.column());
    if (role == Qt::FontRole && isCode) return code_;
    // See-through, so that the text stays readable in both colour schemes.
    if (role == Qt::BackgroundRole && line.share > 0)
      return QColor(240, 112, 60, qRound(150 * std::sqrt(line.share / largest_)));
    return {};
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation == Qt::Vertical) return {};
    if (role == Qt::TextAlignmentRole) return alignmentOf(section);
    return role == Qt::DisplayRole ? headings_[section] : QVariant();
  }

 private:
  QVariant alignmentOf(int column) const {
    return QVariant::fromValue((column == headings_.size() - 1 ? Qt::AlignLeft : Qt::AlignRight) |
                               Qt::AlignVCenter);
  }

  QStringList headings_;
  QFont code_ = codeFont();
  std::vector<Line> lines_;
  double largest_ = 0;
};

namespace {

QString wholePercent(std::optional<double> share) {
  return share ? percentText(std::round(100 * *share) / 100, *share < 0.095 ? 1 : 2) : QString();
}

void selectRows(QTableView& view, const QList<int>& rows) {
  QItemSelection selection;
  for (const int row : rows) selection.select(view.model()->index(row, 0), view.model()->index(row, 0));
  view.selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
  if (!rows.isEmpty()) view.scrollTo(view.model()->index(rows.front(), 0), QTableView::PositionAtCenter);
}

}  // namespace

ListingView::ListingView()
    : files_(new QComboBox),
      sourceModel_(new ListingModel({tr("Line"), tr("SDCs"), tr("Source")}, this)),
      codeModel_(new ListingModel({tr("Runs"), tr("Pred."), tr("Meas."), tr("LLVM IR")}, this)),
      source_(addSide("sourceListing", tr("The source, with each line's share of the silent corruptions"),
                      sourceModel_)),
      code_(addSide("codeListing",
                    tr("The instructions, with the predicted and the measured probability that a fault in "
                       "one corrupts the output silently"),
                    codeModel_)) {
  files_->setAccessibleName(tr("Source file"));
  auto* sides = new QSplitter;
  sides->addWidget(source_);
  sides->addWidget(code_);
  sides->setSizes({4000, 6000});
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(files_, 0, Qt::AlignLeft);
  column->addWidget(sides, 1);
  setMinimumHeight(20 * fontMetrics().height());
  connect(files_, &QComboBox::currentIndexChanged, this, &ListingView::showSource);
  connect(source_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& now) { followSource(now.row()); });
  connect(code_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& now) { followInstruction(now.row()); });
}

QTableView* ListingView::addSide(const QString& name, const QString& description, ListingModel* model) {
  auto* view = new QTableView(this);
  view->setObjectName(name);
  view->setAccessibleName(description);
  view->setModel(model);
  styleAsList(*view);
  view->setAlternatingRowColors(false);
  view->setHorizontalScrollMode(QTableView::ScrollPerPixel);
  view->verticalHeader()->setMinimumSectionSize(0);
  view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
  view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  view->horizontalHeader()->setToolTip(description);
  return view;
}

void ListingView::setListing(const Listing& listing) {
  const bool isFirst = listing_.lines.empty();
  listing_ = listing;
  const auto plan = std::ranges::find(listing_.plans, listing_.shownPlan, &Listing::Plan::name);
  std::vector<ListingModel::Line> lines;
  for (const Listing::Line& line : listing_.lines) {
    const bool isGuarded =
        plan != listing_.plans.end() && std::ranges::binary_search(plan->guarded, line.instruction);
    lines.push_back({{line.instruction < 0 ? QString() : countText(line.runs), wholePercent(line.predicted),
                      wholePercent(line.measured), isGuarded ? QChar(0x2713) + line.text.mid(1) : line.text},
                     line.share});
  }
  codeModel_->setLines(std::move(lines));
  if (isFirst) {
    for (const QString& file : listing_.sources | std::views::keys)
      files_->addItem(QFileInfo(file).fileName(), file);
    files_->setVisible(files_->count() > 1);
    source_->setVisible(files_->count() > 0);
  }
  showSource();
  if (!isFirst) return;
  // Once the views have their size.
  const auto weightiest = static_cast<int>(
      std::ranges::max_element(listing_.lines, {}, &Listing::Line::share) - listing_.lines.begin());
  QTimer::singleShot(50, this, [this, weightiest] {
    code_->scrollTo(codeModel_->index(weightiest, 0), QTableView::PositionAtCenter);
    followInstruction(weightiest);
    source_->clearSelection();
  });
}

void ListingView::showSource() {
  if (files_->currentIndex() < 0) return;
  const auto& [file, texts] = listing_.sources[files_->currentIndex()];
  std::vector<ListingModel::Line> lines(texts.size());
  for (const Listing::Line& line : listing_.lines) {
    if (line.file == file && line.line > 0 && line.line <= texts.size())
      lines[line.line - 1].share += line.share;
  }
  for (const auto [number, line] : lines | std::views::enumerate) {
    line.cells = {QString::number(number + 1), line.share < 0.005 ? QString() : wholePercent(line.share),
                  QString(texts[number]).replace('\t', "    ")};
  }
  sourceModel_->setLines(std::move(lines));
}

void ListingView::followSource(int row) {
  if (row < 0 || isFollowing_) return;
  QList<int> rows;
  for (const auto [number, line] : listing_.lines | std::views::enumerate) {
    if (line.file == files_->currentData().toString() && line.line == row + 1)
      rows << static_cast<int>(number);
  }
  std::ranges::stable_sort(rows, std::greater{}, [this](int number) { return listing_.lines[number].share; });
  selectRows(*code_, rows);
}

void ListingView::followInstruction(int row) {
  if (row < 0) return;
  const QScopedValueRollback following(isFollowing_, true);
  const Listing::Line& line = listing_.lines[row];
  const int file = files_->findData(line.file);
  if (file >= 0) files_->setCurrentIndex(file);
  selectRows(*source_, file >= 0 && line.line > 0 ? QList{line.line - 1} : QList<int>());
}

}  // namespace seula
