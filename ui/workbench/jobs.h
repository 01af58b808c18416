#pragma once

#include <QObject>
#include <QThreadPool>
#include <deque>

#include "core/campaign/campaigns.h"

namespace seula {

using ViewPointer = std::shared_ptr<const CampaignView>;

/// Runs campaigns one after another, each on all cores. Destroying it stops the current one, which stays
/// resumable, and waits for its last commit.
class Jobs : public QObject {
  Q_OBJECT

 public:
  enum class State : std::uint8_t { Idle, Running, Pausing, Paused, Cancelling };

  struct Job {
    Campaigns campaigns;
    Settings settings;
    CampaignId id = 0;  // 0 until it is stored; a job that has one is resumed
  };

  ~Jobs() override { stop_.request_stop(); }

  void add(Job job);
  /// A pause is a cancel that keeps its place in the queue, and so frees the cores and the memory.
  void pause();
  void resume();
  void cancel();

  /// For the jobs that start or go on from now. Throws if it is not available.
  void useDevice(const std::string& name);
  const EngineOptions& engineOptions() const { return engine_; }

  State state() const { return state_; }
  /// The current job comes first.
  const std::deque<Job>& queue() const { return queue_; }
  const Progress& progress() const { return progress_; }

 Q_SIGNALS:
  void changed();
  void started(const QString& kind);
  /// About the current job's inputs, before it runs.
  void cautioned(const QStringList& cautions);
  /// New results of the current job, its last ones included.
  void updated(const seula::ViewPointer& view);
  /// It could not start, or the database failed.
  void failed(const QString& kind, const QString& message);

 private:
  void runFirst();
  void finishFirst();
  void setState(State state);

  EngineOptions engine_ = defaultEngineOptions();
  std::deque<Job> queue_;
  State state_ = State::Idle;
  Progress progress_;
  std::stop_source stop_;
  QThreadPool pool_;
};

}  // namespace seula
