#include "ui/inspector/trials_panel.h"

#include <QCheckBox>
#include <QVBoxLayout>

#include "core/results/wording.h"
#include "ui/inspector/trial_table.h"
#include "ui/widgets/labels.h"

namespace seula {

TrialsPanel::TrialsPanel(Workbench& workbench)
    : workbench_(workbench),
      place_(plainLabel()),
      count_(plainLabel({}, "hint")),
      failuresOnly_(new QCheckBox(tr("Only f&ailures"))),
      table_(new TrialTable) {
  failuresOnly_->setObjectName("failuresOnly");
  auto* row = new QHBoxLayout;
  row->addWidget(count_, 1);
  row->addWidget(failuresOnly_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 8, 0, 0);
  column->addWidget(place_);
  column->addLayout(row);
  column->addWidget(table_, 1);
  column->addStretch();
  connect(failuresOnly_, &QCheckBox::toggled, this, &TrialsPanel::list);
  connect(table_, &TrialTable::trialChosen, this, &TrialsPanel::open);
  connect(table_, &TrialTable::failed, this, &TrialsPanel::failed);
  setRequest({});
}

void TrialsPanel::setRequest(const TrialRequest& request) {
  request_ = request;
  const ViewPointer& campaign = request.campaign;
  place_->setText(
      campaign
          ? filled(tr("Campaign %1 · %2\n%3"), campaign->record.id, campaign->record.name.simplified(),
                   request.place)
          : tr("Click a cell, a bar or a point in a campaign's charts, and its trials are listed here."));
  for (QWidget* widget : std::initializer_list<QWidget*>{count_, failuresOnly_, table_})
    widget->setVisible(campaign != nullptr);
  setInspector(nullptr);
}

void TrialsPanel::setInspector(std::shared_ptr<const Inspector> inspector) {
  inspector_ = std::move(inspector);
  list();
}

void TrialsPanel::list() {
  listing_.cancel();
  opening_.cancel();
  table_->setList(nullptr);
  count_->clear();
  if (!inspector_) return;
  count_->setText(tr("Listing…"));
  const TrialList::Choice choice{
      .filter = request_.filter, .failuresOnly = failuresOnly_->isChecked(), .labels = inspector_->labels()};
  listing_.start([campaigns = workbench_.campaigns(), id = request_.campaign->record.id, choice](
                     std::stop_token) { return std::make_shared<const TrialList>(campaigns, id, choice); },
                 [this](const Attempt<std::shared_ptr<const TrialList>>& list) {
                   count_->clear();
                   if (!list) {
                     Q_EMIT failed(list.error());
                     return;
                   }
                   list_ = *list;
                   count_->setText(list_->size() > TrialTable::mostRows
                                       ? filled(tr("Trials: %1, of which the first %2 are listed"),
                                                countText(list_->size()), countText(TrialTable::mostRows))
                                       : filled(tr("Trials: %1"), countText(list_->size())));
                   table_->setList(list_);
                   if (list_->size() == 0) Q_EMIT probeChosen({});
                 });
}

void TrialsPanel::open(std::int64_t position) {
  opening_.start(
      [list = list_, inspector = inspector_, position](std::stop_token) {
        const TrialEntry trial = list->entries(position, 1).front();
        return inspector->probeOf(trial.sample, list->upsets(trial.faultSet, trial.sample));
      },
      [this](const Attempt<Probe>& probe) {
        probe ? Q_EMIT probeChosen(*probe) : Q_EMIT failed(probe.error());
      });
}

}  // namespace seula
