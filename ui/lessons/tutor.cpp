#include "ui/lessons/tutor.h"

#include "core/campaign/campaign_file.h"
#include "core/studies/registry.h"

namespace seula {

Tutor::Tutor(Workbench& workbench) : workbench_(workbench) {
  connect(&workbench_, &Workbench::lessonRequested, this, &Tutor::begin);
  connect(&workbench_, &Workbench::databaseChanged, this, &Tutor::end);
  connect(&workbench_.jobs(), &Jobs::updated, this, &Tutor::follow);
}

Tutor::~Tutor() { end(); }

void Tutor::begin(std::size_t lesson) {
  if (!lesson_) ownDraft_ = workbench_.draft();
  lesson_ = lesson;
  runs_.clear();
  goTo(0);
}

void Tutor::end() {
  if (!std::exchange(lesson_, std::nullopt)) return;
  runs_.clear();
  workbench_.setDraft(ownDraft_);
  Q_EMIT changed();
}

Settings Tutor::settingsAt(std::size_t step) const {
  Settings settings = readCampaignFile(filled(":/examples/%1.toml", stepAt(step).example), studyKinds());
  settings.set("name", lessons().at(lesson_.value_or(0)).title);
  for (const auto& [key, value] : stepAt(step).changes.asKeyValueRange()) settings.set(key, value);
  settings.set("name", filled(tr("Lesson: %1"), settings.text("name")));
  return settings;
}

void Tutor::goTo(std::size_t step) {
  step_ = step;
  Q_EMIT changed();
  const Settings settings = settingsAt(step);
  if (stepAt(step).cue.probe) {
    workbench_.setDraft(settings);
    workbench_.inspect({});
    workbench_.give(stepAt(step).cue);
    return;
  }
  workbench_.adopt(settings);
  if (!std::ranges::contains(runs_, settings, &Run::settings)) runs_.push_back({settings});
  if (const ViewPointer view = std::ranges::find(runs_, settings, &Run::settings)->view) {
    workbench_.show(view);
    present(view);
  } else if (!std::ranges::contains(workbench_.jobs().queue(), settings, &Jobs::Job::settings)) {
    workbench_.jobs().add({workbench_.campaigns(), settings});
  }
}

void Tutor::follow(const ViewPointer& view) {
  if (!lesson_ || view->record.status != Status::Finished) return;
  const auto run = std::ranges::find(runs_, workbench_.jobs().queue().front().settings, &Run::settings);
  if (run == runs_.end()) return;
  run->view = view;
  // Once the page has it.
  QMetaObject::invokeMethod(
      this,
      [this, view, settings = run->settings] {
        if (lesson_ && settings == settingsAt(step_)) present(view);
      },
      Qt::QueuedConnection);
}

void Tutor::present(const ViewPointer& view) {
  Cue cue = stepAt(step_).cue;
  cue.campaign = view->record.id;
  for (std::size_t step = 0; step < step_ && stepAt(step_).overlaysEarlier; ++step) {
    const auto earlier = std::ranges::find(runs_, settingsAt(step), &Run::settings);
    if (earlier != runs_.end() && earlier->view) cue.overlays.push_back(*earlier->view);
  }
  workbench_.give(cue);
}

}  // namespace seula
