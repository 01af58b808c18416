#include "ui/pages/inspector_page.h"

#include <QHBoxLayout>
#include <QTabWidget>

#include "core/campaign/campaign_file.h"
#include "core/studies/registry.h"
#include "ui/inspector/probe_panel.h"
#include "ui/inspector/trials_panel.h"
#include "ui/pages/results_view.h"
#include "ui/pages/settings_form.h"
#include "ui/widgets/labels.h"

namespace seula {
namespace {

const QString supervisorKey = "study.supervisor";

}  // namespace

InspectorPage::InspectorPage(Workbench& workbench)
    : workbench_(workbench),
      sources_(new QTabWidget),
      trials_(new TrialsPanel(workbench)),
      notice_(new Notice),
      finding_(plainLabel({}, "finding")),
      verdict_(plainLabel({}, "heading")),
      rarity_(plainLabel({}, "hint")),
      probe_(new ProbePanel),
      results_(new ResultsView(workbench)) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(20, 14, 16, 10);
  row->setSpacing(18);
  row->addLayout(buildSources());
  row->addLayout(buildResults(), 1);

  loadDelay_.setSingleShot(true);
  loadDelay_.setInterval(300);  // the user may still be typing
  connect(&loadDelay_, &QTimer::timeout, this, &InspectorPage::load);
  connect(&workbench_, &Workbench::draftChanged, &loadDelay_, qOverload<>(&QTimer::start));
  connect(sources_, &QTabWidget::currentChanged, this, &InspectorPage::load);
  connect(&workbench_, &Workbench::trialsRequested, this, [this](const TrialRequest& request) {
    trials_->setRequest(request);
    sources_->setCurrentIndex(request.campaign ? 1 : 0);
    if (request.campaign && loaded_ == wantedSource()) trials_->setInspector(inspector_);
  });
  connect(&workbench_, &Workbench::databaseChanged, this, [this] { trials_->setRequest({}); });
  connect(&workbench_, &Workbench::cued, this, [this](const Cue& cue) {
    cued_ = cue.probe;
    load();
    followCue();
  });
  connect(trials_, &TrialsPanel::probeChosen, probe_, &ProbePanel::setProbe);
  connect(trials_, &TrialsPanel::failed, notice_, &Notice::report);
  connect(results_, &ResultsView::failed, notice_, &Notice::report);
  connect(probe_, &ProbePanel::targetChosen, &workbench_, &Workbench::selectParameter);
  connect(probe_, &ProbePanel::harmfulFlipWanted, this, &InspectorPage::findHarmfulFlip);
  connect(probe_, &ProbePanel::probeChanged, this, [this] {
    searching_.cancel();
    rarity_->hide();
    inspect();
  });
}

QLayout* InspectorPage::buildSources() {
  std::vector<Key> keys = kindNamed(studyKinds(), u"baseline").keys;
  keys.push_back(*std::ranges::find(kindNamed(studyKinds(), u"ber-sweep").keys, supervisorKey, &Key::name));
  auto* form = new SettingsForm(
      workbench_, keys, {"model.path", "data.path", "faults.format", "faults.targets", supervisorKey});
  form->widget()->layout()->setContentsMargins(0, 10, 6, 0);
  sources_->setDocumentMode(true);
  form->setFixedWidth(form->maximumWidth() * 5 / 4);  // the list of trials needs the room
  sources_->setFixedWidth(form->maximumWidth());
  sources_->addTab(form, tr("Model"));
  sources_->addTab(trials_, tr("Stored trials"));
  auto* column = new QVBoxLayout;
  column->addWidget(plainLabel(tr("Inspector"), "title"));
  column->addWidget(sources_, 1);
  return column;
}

QLayout* InspectorPage::buildResults() {
  finding_->setObjectName("finding");
  auto* column = new QVBoxLayout;
  column->setSpacing(6);
  for (QWidget* widget : std::initializer_list<QWidget*>{notice_, finding_, verdict_, probe_, rarity_})
    column->addWidget(widget);
  column->addWidget(results_, 1);
  column->addStretch();
  return column;
}

void InspectorPage::showEvent(QShowEvent* /*event*/) {
  if (!notice_->text().isEmpty()) loaded_.reset();  // a file may have been mended
  load();
  if (inspector_ && !showsCampaign()) probe_->showTarget(workbench_.selectedParameter());
}

bool InspectorPage::showsCampaign() const {
  return sources_->currentWidget() == trials_ && trials_->request().campaign;
}

InspectorPage::Source InspectorPage::wantedSource() const {
  const QString& database = workbench_.campaigns().database();
  if (showsCampaign()) {
    const CampaignView& campaign = *trials_->request().campaign;
    return {InspectorSource::of(campaign, database),
            campaign.record.kind == "supervisor" ? campaign.record.status : Status::Finished};
  }
  const Settings settings = workbench_.settingsFor("baseline");
  return {.what = {settings, {}, database, workbench_.draft().find<CampaignId>(supervisorKey)},
          .modified = inputsModified(settings)};
}

void InspectorPage::load() {
  const Source source = wantedSource();
  if (!isVisible() || loaded_ == source) return;
  loaded_ = source;
  for (LatestTask* task : {&loading_, &profiling_, &inspecting_, &searching_}) task->cancel();
  inspector_.reset();
  trials_->setInspector(nullptr);
  notice_->report({});
  for (QWidget* widget : std::initializer_list<QWidget*>{verdict_, probe_, rarity_, results_}) widget->hide();
  if (!source.what.settings.has("model.path") || !source.what.settings.has("data.path")) {
    finding_->setText(tr("Choose a model and its data on the left, or open an example on the Start page."));
    return;
  }
  finding_->setText(tr("Loading…"));
  loading_.start(
      [source](std::stop_token) {
        InspectorSource checked = source.what;
        checked.settings = checkedSettings(checked.settings, studyKinds());
        return Inspector::open(checked);
      },
      [this](const Attempt<std::shared_ptr<const Inspector>>& inspector) {
        notice_->report(inspector.error_or(QString()));
        inspector ? adopt(*inspector) : finding_->clear();
      });
}

void InspectorPage::adopt(const std::shared_ptr<const Inspector>& inspector) {
  inspector_ = inspector;
  profiles_ = std::make_shared<ClassProfiles>();
  attempts_ = 0;
  probe_->setModel(*inspector_);
  probe_->showTarget(workbench_.selectedParameter());
  if (showsCampaign()) trials_->setInspector(inspector_);
  followCue();
  profiling_.start(
      [this, inspector](std::stop_token stop) {
        return inspector->profileClasses(stop, [&](const ClassProfiles& soFar) {
          QMetaObject::invokeMethod(this, [this, stop, soFar] {
            if (!stop.stop_requested()) setProfiles(soFar);
          });
        });
      },
      [this](const Attempt<ClassProfiles>& profiles) {
        profiles ? setProfiles(*profiles) : notice_->report(profiles.error());
      });
}

void InspectorPage::followCue() {
  if (!cued_ || !inspector_) return;
  const Cue::Flip flip = *cued_;
  cued_.reset();
  Probe probe;
  if (flip.bit) probe.toggle(*flip.bit);
  probe_->setProbe(probe);
  attempts_ = 0;
  if (flip.searches) findHarmfulFlip();
}

void InspectorPage::setProfiles(const ClassProfiles& profiles) {
  profiles_ = std::make_shared<ClassProfiles>(profiles);
  inspect();
}

void InspectorPage::inspect() {
  inspecting_.start([inspector = inspector_, probe = probe_->probe(),
                     profiles = profiles_](std::stop_token) { return inspector->inspect(probe, *profiles); },
                    [this](const Attempt<Inspection>& inspection) {
                      notice_->report(inspection.error_or(QString()));
                      finding_->setText(inspection ? inspection->results.finding : QString());
                      verdict_->setVisible(inspection && !inspection->verdict.isEmpty());
                      probe_->show();
                      results_->setVisible(inspection.has_value());
                      if (!inspection) return;
                      verdict_->setText(inspection->verdict);
                      probe_->showWord(*inspection);
                      results_->setResults(inspection->results, {.finding = inspection->results.finding});
                    });
}

void InspectorPage::findHarmfulFlip() {
  rarity_->setText(tr("Trying random flips on this sample…"));
  rarity_->show();
  searching_.start([inspector = inspector_, sample = probe_->probe().sample, attempt = attempts_++](
                       std::stop_token stop) { return inspector->findHarmfulFlip(sample, attempt, stop); },
                   [this](const Attempt<HarmfulFlip>& found) {
                     notice_->report(found.error_or(QString()));
                     if (found && found->probe) probe_->setProbe(found->probe.value_or(Probe()));
                     rarity_->setText(found ? found->finding() : QString());
                     rarity_->show();
                   });
}

}  // namespace seula
