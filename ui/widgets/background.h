#pragma once

#include <QObject>
#include <QtConcurrentRun>
#include <expected>
#include <stop_token>

#include "core/support/messages.h"

namespace seula {

/// A result, or the message of the error that prevented it.
template <typename T>
using Attempt = std::expected<T, QString>;

/// Runs `work` on a thread of `pool`, then `done` with its Attempt on the window's, unless `owner` is gone.
void inBackground(QThreadPool* pool, QObject* owner, auto work, auto done) {
  using Result = decltype(work());
  QtConcurrent::run(pool, [work = std::move(work)]() -> Attempt<Result> {
    try {
      if constexpr (std::is_void_v<Result>) {
        work();
        return {};
      } else {
        return work();
      }
    } catch (const std::exception& error) {
      return std::unexpected(messageOf(error));
    }
  }).then(owner, std::move(done));
}

/// Background work of which only the newest matters: starting again stops the earlier and drops its result.
/// Destroying it stops the work and waits.
class LatestTask : public QObject {
 public:
  LatestTask() {
    pool_.setMaxThreadCount(1);
    pool_.setExpiryTimeout(-1);  // a new thread's first run of a network is slow
  }
  ~LatestTask() override { cancel(); }

  /// `work` takes a std::stop_token.
  void start(auto work, auto done) {
    cancel();
    stop_ = {};
    const std::stop_token stop = stop_.get_token();
    using Result = decltype(work(stop));
    inBackground(
        &pool_, this,
        [work = std::move(work), stop] { return stop.stop_requested() ? Result() : work(stop); },
        [done = std::move(done), stop](const Attempt<Result>& result) {
          if (!stop.stop_requested()) done(result);
        });
  }

  void cancel() { stop_.request_stop(); }

 private:
  std::stop_source stop_;
  QThreadPool pool_;
};

}  // namespace seula
