#include "ui/workbench/jobs.h"

#include <sys/resource.h>

#include "ui/widgets/background.h"

namespace seula {

void Jobs::add(Job job) {
  queue_.push_back(std::move(job));
  if (state_ == State::Idle) {
    runFirst();
  } else {
    Q_EMIT changed();
  }
}

void Jobs::useDevice(const std::string& name) {
  checkDevice(name);
  engine_.device = name;
}

void Jobs::pause() {
  if (state_ != State::Running) return;
  stop_.request_stop();
  setState(State::Pausing);
}

void Jobs::resume() {
  if (state_ == State::Paused) runFirst();
}

void Jobs::cancel() {
  if (state_ == State::Paused) {
    finishFirst();
  } else if (state_ != State::Idle) {
    stop_.request_stop();
    setState(State::Cancelling);
  }
}

void Jobs::runFirst() {
  const Job& job = queue_.front();
  const QString kind = job.settings.text("kind");
  stop_ = {};
  setState(State::Running);
  Q_EMIT started(kind);

  RunOptions options{.engine = engine_, .liveResults = true};
  options.onProgress = [this](const Progress& progress) {
    QMetaObject::invokeMethod(this, [this, progress] {
      progress_ = progress;
      queue_.front().id = progress.id;
      Q_EMIT changed();
      Q_EMIT updated(progress.view);
    });
  };
  options.onCautions = [this](const QStringList& cautions) { Q_EMIT cautioned(cautions); };  // queued
  const auto work = [job, options, stop = stop_.get_token()]() -> ViewPointer {
    // On Linux that is for this thread and those that it starts, which then give way to the window's.
    setpriority(PRIO_PROCESS, 0, 10);
    return std::make_shared<CampaignView>(job.id == 0 ? job.campaigns.start(job.settings, options, stop)
                                                      : job.campaigns.resume(job.id, options, stop));
  };
  inBackground(&pool_, this, work, [this, kind](const Attempt<ViewPointer>& view) {
    if (view) {
      queue_.front().id = (*view)->record.id;
      Q_EMIT updated(*view);
    } else {
      Q_EMIT failed(kind, view.error());
    }
    if (state_ == State::Pausing && view && (*view)->record.status == Status::Cancelled) {
      setState(State::Paused);
    } else {
      finishFirst();
    }
  });
}

void Jobs::finishFirst() {
  queue_.pop_front();
  progress_ = {};
  if (queue_.empty()) {
    setState(State::Idle);
  } else {
    runFirst();
  }
}

void Jobs::setState(State state) {
  state_ = state;
  Q_EMIT changed();
}

}  // namespace seula
