#include "ui/shell/job_strip.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

#include "core/results/wording.h"
#include "core/support/messages.h"
#include "ui/widgets/labels.h"

namespace seula {
namespace {

constexpr int barSteps = 1000;

}  // namespace

JobStrip::JobStrip(Jobs& jobs)
    : jobs_(jobs),
      title_(plainLabel()),
      state_(plainLabel({}, "hint")),
      bar_(new QProgressBar),
      pause_(new QPushButton),
      cancel_(new QPushButton(tr("Cancel"))) {
  setObjectName("jobStrip");
  pause_->setObjectName("pause");
  cancel_->setObjectName("cancel");
  title_->setWordWrap(false);
  state_->setWordWrap(false);
  bar_->setRange(0, barSteps);
  bar_->setTextVisible(false);
  bar_->setAccessibleName(tr("Progress"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(16, 6, 12, 6);
  row->setSpacing(10);
  row->addWidget(title_, 2);
  row->addWidget(bar_, 3);
  row->addWidget(state_, 2);
  row->addWidget(pause_);
  row->addWidget(cancel_);
  setMinimumHeight(cancel_->sizeHint().height() + 14);

  connect(pause_, &QPushButton::clicked, this,
          [this] { jobs_.state() == Jobs::State::Paused ? jobs_.resume() : jobs_.pause(); });
  connect(cancel_, &QPushButton::clicked, &jobs_, &Jobs::cancel);
  connect(&jobs_, &Jobs::changed, this, &JobStrip::refresh);
  refresh();
}

QString JobStrip::stateText() const {
  const Progress& progress = jobs_.progress();
  if (jobs_.state() == Jobs::State::Paused) return tr("Paused");
  if (jobs_.state() != Jobs::State::Running) return tr("Stopping…");
  if (!progress.secondsLeft) return tr("Starting…");
  return filled(tr("%1%, about %2 left"), static_cast<int>(100 * progress.fraction),
                durationText(*progress.secondsLeft));
}

void JobStrip::refresh() {
  const bool busy = jobs_.state() != Jobs::State::Idle;
  for (QWidget* part : std::initializer_list<QWidget*>{bar_, state_, pause_, cancel_}) part->setVisible(busy);
  if (!busy) {
    title_->setText(tr("No campaign is running."));
    return;
  }
  const QString name = jobs_.queue().front().settings.text("name").simplified();
  title_->setText(jobs_.queue().size() == 1 ? name
                                            : filled(tr("%1 (%2 waiting)"), name, jobs_.queue().size() - 1));
  state_->setText(stateText());
  bar_->setValue(qRound(jobs_.progress().fraction * barSteps));
  pause_->setText(jobs_.state() == Jobs::State::Paused ? tr("Resume") : tr("Pause"));
}

}  // namespace seula
