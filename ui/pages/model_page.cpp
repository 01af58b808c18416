#include "ui/pages/model_page.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QPushButton>

#include "core/campaign/campaign_file.h"
#include "core/campaign/preview.h"
#include "core/results/wording.h"
#include "core/studies/registry.h"
#include "ui/charts/figure_view.h"
#include "ui/documents/figure_dialog.h"
#include "ui/pages/settings_form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/picture_strip.h"
#include "ui/widgets/table_view.h"

namespace seula {

ModelPage::ModelPage(Workbench& workbench)
    : workbench_(workbench),
      finding_(plainLabel({}, "finding")),
      facts_(plainLabel({}, "hint")),
      notice_(new Notice),
      cautions_(new Notice("caution")),
      samples_(new PictureStrip),
      details_(new QWidget),
      layers_(new TableView("parameter")),
      histogram_(new FigureView),
      accuracy_(new FigureView) {
  finding_->setObjectName("finding");
  histogram_->setObjectName("histogram");
  layers_->setAccessibleName(tr("Layers"));
  auto* next = new QPushButton(tr("Study its resiliency"));
  connect(next, &QPushButton::clicked, this, [this] { workbench_.showPage("resiliency"); });

  const std::vector<Key>& keys = kindNamed(studyKinds(), u"baseline").keys;
  auto* form = new QVBoxLayout;
  form->setSpacing(12);
  form->addWidget(plainLabel(tr("Model"), "title"));
  form->addWidget(new SettingsForm(workbench_, keys,
                                   {"model.path", "data.path", "data.preset", "data.mean", "data.std",
                                    "faults.format", "faults.targets"}),
                  1);
  form->addWidget(next, 0, Qt::AlignLeft);

  auto* grid = new QGridLayout(details_);
  grid->setContentsMargins({});
  grid->addWidget(layers_, 0, 0, 1, 2);
  grid->addWidget(histogram_, 1, 0);
  grid->addWidget(accuracy_, 1, 1);
  grid->setRowStretch(0, 1);
  auto* column = new QVBoxLayout;
  column->setSpacing(6);
  column->addWidget(notice_);
  column->addWidget(cautions_);
  column->addWidget(finding_);
  column->addWidget(facts_);
  column->addWidget(samples_);
  column->addWidget(details_, 1);
  column->addStretch();
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(20, 14, 16, 10);
  row->setSpacing(18);
  row->addLayout(form);
  row->addLayout(column, 1);

  loadDelay_.setSingleShot(true);
  loadDelay_.setInterval(300);  // the user may still be typing
  connect(&loadDelay_, &QTimer::timeout, this, &ModelPage::load);
  connect(&workbench_, &Workbench::draftChanged, &loadDelay_, qOverload<>(&QTimer::start));
  connect(layers_, &TableView::keySelected, &workbench_, &Workbench::selectParameter);
  connect(&workbench_, &Workbench::parameterSelected, this, &ModelPage::showHistogram);
  for (FigureView* figure : {histogram_, accuracy_})
    offerExports(
        *figure, workbench_, [] { return FigureOrigin(); }, std::bind_front(&Notice::report, notice_));
}

void ModelPage::showEvent(QShowEvent* /*event*/) {
  if (!notice_->text().isEmpty()) loaded_ = {};  // the file may have been mended
  load();
}

void ModelPage::load() {
  const Settings settings = workbench_.settingsFor("baseline");
  const QList<QDateTime> modified = inputsModified(settings);
  if (!isVisible() || (settings == loaded_ && modified == loadedFiles_)) return;
  loadedFiles_ = modified;
  loaded_ = settings;
  loading_.cancel();
  notice_->report({});
  cautions_->report({});
  samples_->setPictures({});
  facts_->clear();
  details_->hide();
  accuracy_->hide();
  if (!settings.has("model.path")) {
    finding_->setText(
        tr("Choose a model on the left, drop one on the window, or run an example on the Start page."));
    return;
  }
  finding_->setText(tr("Loading…"));
  loading_.start([settings](std::stop_token) { return inspectModel(settings); },
                 [this](const Attempt<ModelOverview>& overview) {
                   finding_->clear();
                   notice_->report(overview.error_or(QString()));
                   if (overview) showOverview(*overview);
                 });
}

void ModelPage::showOverview(const ModelOverview& overview) {
  overview_ = overview;
  facts_->setText(filled(
      tr("Input %1 · %2 classes · %3 parameters · %4 bits, %5 of them targets\nSHA-256 %6"),
      shapeText(overview.sampleShape, "×"), countText(overview.classes), countText(overview.parameterCount()),
      countText(overview.bits()), countText(overview.targetBits()), overview.hash));
  cautions_->report(overview.caution);
  samples_->setPictures(overview.samples);
  layers_->setTable(overview.table());
  details_->show();
  showHistogram(workbench_.selectedParameter());
  measureAccuracy();
}

void ModelPage::showHistogram(const QString& parameter) {
  layers_->selectKey(parameter);
  const auto& all = overview_.parameters;
  histogram_->setVisible(!all.empty());
  if (all.empty()) return;
  const auto chosen = std::ranges::find(all, parameter, &ParameterOverview::name);
  histogram_->setFigure((chosen == all.end() ? all.front() : *chosen).histogram);
  histogram_->resetZoom();
}

void ModelPage::measureAccuracy() {
  if (!loaded_.has("data.path")) {
    finding_->setText(tr("Choose data to see the fault-free accuracy."));
    return;
  }
  finding_->setText(tr("Measuring the fault-free accuracy…"));
  loading_.start(
      [settings = loaded_](std::stop_token stop) {
        return runUnstored(settings, studyKinds(), defaultEngineOptions(), stop).value_or(Preview<Results>());
      },
      [this](const Attempt<Preview<Results>>& results) {
        notice_->report(results.error_or(QString()));
        finding_->setText(results ? results->found.finding : QString());
        if (results) cautions_->report(results->cautions.join('\n'));
        if (!results || results->found.figures.empty()) return;
        accuracy_->setFigure(results->found.figures.front());
        accuracy_->setMinimumHeight(histogram_->minimumHeight());  // many classes are read by zooming
        accuracy_->show();
      });
}

}  // namespace seula
