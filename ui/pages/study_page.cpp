#include "ui/pages/study_page.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>

#include "core/campaign/comparison.h"
#include "core/campaign/preview.h"
#include "core/results/vocabulary.h"
#include "core/results/wording.h"
#include "core/studies/registry.h"
#include "ui/documents/report_request.h"
#include "ui/pages/compare_button.h"
#include "ui/pages/mask_bar.h"
#include "ui/pages/plan_bar.h"
#include "ui/pages/results_view.h"
#include "ui/pages/safety_bar.h"
#include "ui/pages/settings_form.h"
#include "ui/pages/threshold_bar.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"

namespace seula {
namespace {

const QStringList commonKeys{"model.path",         "data.path",
                             "data.preset",        "data.limit",
                             "faults.format",      "faults.targets",
                             "faults.model",       "faults.list",
                             "study.sources",      "study.args",
                             "study.input",        "study.tolerance",
                             "study.budgets",      "study.methods",
                             "study.site_trials",  "study.network",
                             "study.frequencies",  "study.voltage",
                             "study.voltages",     "study.mitigations",
                             "study.chips",        "study.sampling",
                             "study.margin",       "study.trials",
                             "study.ber",          "study.bits_per_weight",
                             "study.code",         "study.search",
                             "study.draws",        "study.layer_draws",
                             "study.loss",         "study.max_flips",
                             "study.ruin",         "study.variant",
                             "study.rows",         "study.folds",
                             "study.architecture", "study.epochs",
                             "study.fault_ber",    "study.output",
                             "study.supervisor",   "protection.code",
                             "study.fit_per_mbit", "study.scrub_hours"};
const QStringList safetyKeys{"study.campaign",
                             "study.fit_per_mbit",
                             "study.rate_source",
                             "study.multi_cell",
                             "study.interleave",
                             "study.scrub_hours",
                             "study.inferences_per_second",
                             "study.danger",
                             "study.data_covers_inputs",
                             "study.budget_fit",
                             "protection.code",
                             "study.supervisor",
                             "study.protection"};

}  // namespace

StudyPage::StudyPage(Workbench& workbench, const StudyKind& kind)
    : workbench_(workbench),
      kind_(kind),
      caption_(plainLabel({}, "hint")),
      finding_(plainLabel({}, "finding")),
      estimate_(plainLabel({}, "hint")),
      notice_(new Notice),
      cautions_(new Notice("caution")),
      caveats_(new Notice("caution")),
      trials_(new QPushButton(tr("&Inspect trials"))),
      assess_(new QPushButton(tr("&Assess safety"))),
      compare_(new CompareButton(workbench)),
      export_(new QPushButton(tr("Export"))),
      results_(new ResultsView(workbench)) {
  finding_->setObjectName("finding");
  estimate_->setObjectName("estimate");
  addTools();
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(20, 14, 16, 10);
  row->setSpacing(18);
  row->addWidget(buildForm());
  row->addLayout(buildResults(), 1);
  followJobs();

  estimateDelay_.setSingleShot(true);
  estimateDelay_.setInterval(500);
  connect(&estimateDelay_, &QTimer::timeout, this, &StudyPage::estimateTime);
  connect(&workbench_, &Workbench::draftChanged, &estimateDelay_, qOverload<>(&QTimer::start));
  connect(results_, &ResultsView::failed, notice_, &Notice::report);
  connect(results_, &ResultsView::trialsClicked, this,
          [this](const TrialFilter& filter, const QString& place) {
            workbench_.inspect({view_, filter, place});
          });
  connect(trials_, &QPushButton::clicked, this,
          [this] { workbench_.inspect({view_, {}, tr("All trials")}); });
  connect(assess_, &QPushButton::clicked, this, [this] {
    workbench_.edit("study.campaign", qlonglong{shown_});
    workbench_.showPage("safety");
  });
  connect(compare_, &CompareButton::chosenChanged, this, [this] {
    if (view_) display(view_);
  });
  connect(compare_, &CompareButton::failed, notice_, &Notice::report);
  const auto reset = [this] {
    displayNothing(
        kind_.name == "safety"
            ? tr("Choose a finished resiliency campaign, enter the memory's upset rate and your budget, and "
                 "press Run.")
            : tr("Fill in the form and press Run, or open a stored campaign on the Campaigns page."));
  };
  connect(&workbench_, &Workbench::databaseChanged, this, reset);
  reset();
  restore();
}

void StudyPage::restore() {
  const std::deque<Jobs::Job>& queue = workbench_.jobs().queue();
  followsJob_ = !queue.empty() && queue.front().settings.text("kind") == kind_.name;
  const CampaignId id = workbench_.shown().value(kind_.name);
  if (id == 0) return;
  workbench_.withCampaigns(
      this, [id](const Campaigns& campaigns) { return campaigns.view(id); },
      [this](const Attempt<CampaignView>& view) {
        if (view && shown_ == 0) display(std::make_shared<CampaignView>(*view));
      });
}

QWidget* StudyPage::buildForm() {
  auto* run = new QPushButton(tr("&Run"));
  run->setObjectName("run");
  run->setProperty("role", "primary");
  connect(run, &QPushButton::clicked, this, [this] { workbench_.run(kind_.name); });
  auto* actions = new QHBoxLayout;
  actions->setSpacing(10);
  actions->addWidget(run);
  actions->addWidget(estimate_, 1);

  auto* form = new QWidget;
  form->setObjectName("studyForm");
  auto* column = new QVBoxLayout(form);
  column->setContentsMargins({});
  column->setSpacing(12);
  column->addWidget(plainLabel(wordFor(kind_.name), "title"));
  column->addWidget(
      new SettingsForm(workbench_, keysOf(kind_), kind_.name == "safety" ? safetyKeys : commonKeys), 1);
  column->addLayout(actions);
  form->setFixedWidth(column->itemAt(1)->widget()->maximumWidth());
  return form;
}

QLayout* StudyPage::buildResults() {
  trials_->setObjectName("inspectTrials");
  export_->setObjectName("exportTable");
  export_->setMenu(new QMenu(export_));
  auto* header = new QHBoxLayout;
  header->addWidget(caption_, 1);
  assess_->setObjectName("assessSafety");
  header->addWidget(trials_);
  header->addWidget(assess_);
  header->addWidget(compare_);
  header->addWidget(export_);
  auto* column = new QVBoxLayout;
  column->setSpacing(6);
  column->addWidget(notice_);
  column->addWidget(cautions_);
  column->addLayout(header);
  column->addWidget(finding_);
  column->addWidget(caveats_);
  for (StudyTool* tool : tools_) column->addWidget(tool);
  column->addWidget(results_, 1);
  column->addStretch();
  return column;
}

void StudyPage::followJobs() {
  Jobs& jobs = workbench_.jobs();
  connect(&jobs, &Jobs::started, this, [this](const QString& kind) {
    estimating_.cancel();  // the job needs the cores
    followsJob_ = kind == kind_.name;
    if (followsJob_) notice_->report({});
    if (followsJob_ && shown_ == 0) displayNothing(tr("Loading…"));
  });
  connect(&jobs, &Jobs::updated, this, [this](const ViewPointer& view) {
    if (followsJob_ || view->record.id == shown_) display(view);
  });
  connect(&jobs, &Jobs::failed, this, [this](const QString& kind, const QString& message) {
    if (kind != kind_.name) return;
    notice_->report(message);
    if (shown_ == 0) displayNothing(tr("Correct this and press Run again."));
  });
  connect(&jobs, &Jobs::cautioned, this, [this](const QStringList& cautions) {
    if (followsJob_) cautions_->report(cautions.join('\n'));
  });
  connect(&jobs, &Jobs::changed, &estimateDelay_, qOverload<>(&QTimer::start));
  connect(&workbench_, &Workbench::campaignShown, this, [this](const ViewPointer& view) {
    if (view->record.kind != kind_.name) return;
    followsJob_ = false;
    notice_->report({});
    display(view);
  });
}

void StudyPage::addTools() {
  auto* thresholds = new ThresholdBar(workbench_);
  auto* masks = new MaskBar(workbench_);
  connect(results_, &ResultsView::thresholdDragged, thresholds,
          [thresholds](double score) { thresholds->choose({Threshold::Kind::Score, score}); });
  connect(results_, &ResultsView::markClicked, masks, &MaskBar::toggle);
  connect(&workbench_, &Workbench::cued, this, [this, thresholds](const Cue& cue) {
    if (cue.campaign != shown_ || !view_) return;
    compare_->setChosen(cue.overlays);
    if (cue.threshold) thresholds->choose(*cue.threshold);
    results_->raise(cue.figure);
  });
  tools_ = {thresholds, masks, new PlanBar, new SafetyBar(workbench_)};
  for (const StudyTool* tool : tools_) connect(tool, &StudyTool::changed, this, [this] { display(view_); });
}

void StudyPage::showEvent(QShowEvent* /*event*/) { estimateDelay_.start(); }

void StudyPage::listExports(const CampaignView& view) {
  QMenu& menu = *export_->menu();
  menu.clear();
  for (const QString& name : view.productNames)
    menu.addAction(wordFor("file:" + name), this,
                   [this, name] { save(name, {filled("%1 (*.%2)", wordFor("file:" + name), name)}); });
  if (!menu.isEmpty()) menu.addSeparator();
  for (const QString& table : view.tableNames)
    menu.addAction(table, this,
                   [this, table] { save(table, {tr("CSV table (*.csv)"), tr("LaTeX table (*.tex)")}); });
  menu.addSeparator();
  menu.addAction(tr("Report…"), this, [this] {
    askForReport(this, workbench_, {shown_}, std::bind_front(&Notice::report, notice_));
  });
}

ExportChoice StudyPage::choice() const {
  ExportChoice chosen;
  for (const StudyTool* tool : tools_) tool->addTo(chosen);
  return chosen;
}

void StudyPage::display(const ViewPointer& view) {
  const CampaignRecord& record = view->record;
  if (record.id != shown_) {
    for (StudyTool* tool : tools_) tool->reset();
  }
  if (record.id != shown_ || view->tableNames != view_->tableNames) listExports(*view);
  view_ = view;
  shown_ = workbench_.shown()[kind_.name] = record.id;
  caption_->setText(filled(tr("Campaign %1 · %2 · %3 · %4"), record.id, record.name.simplified(),
                           wordFor(statusName(record.status)), durationText(record.seconds)));
  CampaignView shown = *view;
  for (StudyTool* tool : tools_) tool->adjust(shown);
  finding_->setText(shown.results.finding);
  caveats_->report(shown.results.caveats.join(' '));
  if (record.status == Status::Failed) notice_->report(record.error);
  compare_->setShown(record);
  compare_->setVisible(std::ranges::any_of(view->results.figures, canBeOverlaid));
  trials_->setVisible(view->hasTrials);
  assess_->setVisible(record.status == Status::Finished &&
                      (kind_.name == "resiliency" || kind_.name == "replay"));
  FigureOrigin origin{record.id, choice()};
  for (const CampaignView& other : compare_->chosen()) origin.overlays.push_back(other.record.id);
  results_->setResults(overlaid(shown, compare_->chosen()), origin);
  results_->show();
  export_->show();
}

void StudyPage::displayNothing(const QString& advice) {
  view_.reset();
  shown_ = 0;
  caption_->clear();
  finding_->setText(advice);
  for (QWidget* widget :
       std::initializer_list<QWidget*>{results_, trials_, assess_, compare_, export_, caveats_})
    widget->hide();
  for (StudyTool* tool : tools_) tool->hide();
}

// The estimate runs the campaign's first moments, and so also finds mistakes before Run is pressed.
void StudyPage::estimateTime() {
  const Settings settings = workbench_.settingsFor(kind_.name);
  if (!isVisible() || settings == estimated_) return;
  estimating_.cancel();
  estimated_ = {};
  estimate_->clear();
  if (kind_.runsPrograms) {
    estimate_->setText(tr("Compiles and runs the program, confined"));
    return;
  }
  const auto isMissing = [&](const Key& key) { return key.required && !settings.has(key.name); };
  if (workbench_.jobs().state() != Jobs::State::Idle || std::ranges::any_of(kind_.keys, isMissing)) return;
  estimate_->setText(tr("Estimating the time…"));
  estimating_.start(
      [settings, database = workbench_.campaigns().database(), engine = workbench_.jobs().engineOptions()](
          std::stop_token stop) { return estimateSeconds(settings, studyKinds(), database, engine, stop); },
      [this, settings](const Attempt<std::optional<Preview<double>>>& seconds) {
        const Preview<double> preview = seconds.value_or(std::nullopt).value_or(Preview<double>());
        cautions_->report(preview.cautions.join('\n'));
        estimated_ = settings;
        estimate_->setText(seconds ? filled(tr("About %1"), durationText(preview.found)) : QString());
        if (!seconds || notice_->text() == formError_) notice_->report(seconds.error_or(QString()));
        formError_ = seconds.error_or(QString());
      });
}

void StudyPage::save(const QString& name, const QStringList& filters) {
  const QString proposed = view_->productNames.contains(name) ? kind_.name : name;
  askWhereToSave(this, proposed, filters, [this, name, id = shown_, choice = choice()](const QString& path) {
    workbench_.withCampaigns(
        this, [=](const Campaigns& campaigns) { campaigns.save(id, name, path, choice); },
        [this](const Attempt<void>& written) { notice_->report(written.error_or(QString())); });
  });
}

}  // namespace seula
