#include "ui/pages/results_view.h"

#include <QTabWidget>
#include <QVBoxLayout>

#include "core/results/vocabulary.h"
#include "ui/charts/figure_view.h"
#include "ui/pages/listing_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_view.h"

namespace seula {

ResultsView::ResultsView(Workbench& workbench) : workbench_(workbench) {
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setAccessibleName(tr("Results"));
  viewport()->setAutoFillBackground(false);
  connect(&workbench_, &Workbench::databaseChanged, this, [this] { names_ = {QString()}; });
}

void ResultsView::setResults(const Results& results, const FigureOrigin& origin) {
  QStringList names;
  for (const Figure& figure : results.figures) names << figure.name;
  if (std::exchange(names_, names) != names || origin.campaign != origin_.campaign || !widget())
    rebuild(results);
  origin_ = origin;
  if (assumptions_) assumptions_->setText("• " + results.assumptions.join("\n• "));
  for (const Figure& figure : results.figures) figures_[figure.name]->setFigure(figure);
  if (listing_ && results.listing) listing_->setListing(*results.listing);
  for (const Table& table : results.tables) {
    if (tables_.contains(table.name)) tables_[table.name]->setTable(table);
  }
}

void ResultsView::resizeEvent(QResizeEvent* event) {
  for (FigureView* figure : std::as_const(figures_)) figure->setRoom(viewport()->height());
  QScrollArea::resizeEvent(event);
}

void ResultsView::raise(const QString& figure) {
  FigureView* view = figures_.value(figure);
  if (view && tabs_->indexOf(view) >= 0) tabs_->setCurrentWidget(view);
  // Once it is laid out.
  QTimer::singleShot(20, widget(),
                     [this, view] { view ? ensureWidgetVisible(view, 0, 0) : ensureVisible(0, 0); });
}

void ResultsView::rebuild(const Results& results) {
  figures_.clear();
  tables_.clear();
  auto* content = new QWidget;
  auto* column = new QVBoxLayout(content);
  column->setContentsMargins({});
  auto* top = new QHBoxLayout;
  column->addLayout(top, 1);
  auto* beside = new QVBoxLayout;
  auto* tabs = tabs_ = new QTabWidget;
  tabs->setDocumentMode(true);
  listing_ = results.listing ? new ListingView : nullptr;
  if (listing_) top->addWidget(listing_, 5);
  for (const Figure& figure : results.figures) {
    if (&figure == &results.figures.front() && !listing_) {
      top->addWidget(addFigure(figure.name), 5);
    } else if (figure.standsBeside) {
      beside->addWidget(addFigure(figure.name));
    } else {
      tabs->addTab(addFigure(figure.name), wordFor("figure:" + figure.name));
    }
  }
  top->addLayout(beside, beside->count() == 0 ? 0 : 4);
  for (const Table& table : results.tables) {
    if (isForReading(table)) tabs->addTab(addTable(table.name), wordFor("table:" + table.name));
  }
  assumptions_ = results.assumptions.isEmpty() ? nullptr : plainLabel();
  if (assumptions_) {
    assumptions_->setAlignment(Qt::AlignTop);
    assumptions_->setMargin(8);
    tabs->addTab(scrolling(assumptions_), wordFor("table:assumptions"));
  }
  column->addWidget(tabs, 1);
  tabs->setVisible(tabs->count() > 0);
  setWidget(content);
  content->setAutoFillBackground(false);
}

FigureView* ResultsView::addFigure(const QString& name) {
  auto* figure = figures_[name] = new FigureView;
  figure->setObjectName(name);
  figure->setRoom(viewport()->height());
  figure->setSelected(workbench_.selectedParameter());
  connect(figure, &FigureView::labelClicked, &workbench_, &Workbench::selectParameter);
  connect(&workbench_, &Workbench::parameterSelected, figure, &FigureView::setSelected);
  connect(figure, &FigureView::trialsClicked, this, &ResultsView::trialsClicked);
  connect(figure, &FigureView::thresholdDragged, this, &ResultsView::thresholdDragged);
  connect(figure, &FigureView::markClicked, this, &ResultsView::markClicked);
  offerExports(
      *figure, workbench_, [this] { return origin_; },
      [this](const QString& error) { Q_EMIT failed(error); });
  return figure;
}

TableView* ResultsView::addTable(const QString& name) {
  auto* table = tables_[name] = new TableView("parameter");
  table->setAccessibleName(wordFor("table:" + name));
  connect(table, &TableView::keySelected, &workbench_, &Workbench::selectParameter);
  connect(&workbench_, &Workbench::parameterSelected, table, &TableView::selectKey);
  return table;
}

}  // namespace seula
