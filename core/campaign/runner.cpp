#include "core/campaign/runner.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "core/graph/threads.h"

namespace seula {
namespace {

using namespace std::chrono_literals;

/// Workers that run the units of one round, and hand the records back in order. Destroying it stops them.
class UnitPool {
 public:
  UnitPool(const Study& study, std::int64_t first, std::int64_t end)
      : study_(study), end_(end), lead_(std::int64_t{4} * study.threads()), started_(first), taken_(first) {
    for (std::int64_t worker = 0; worker < std::min<std::int64_t>(study.threads(), end - first); ++worker) {
      workers_.emplace_back([this] { work(); });
    }
  }
  ~UnitPool() { stop(); }

  void stop() { stop_.request_stop(); }

  /// The next unit's records, if they come within `patience`. Rethrows a worker's exception.
  std::optional<Records> take(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, stop_.get_token(), patience,
                      [this] { return done_.contains(taken_) || failure_; });
    if (!done_.contains(taken_)) {
      if (failure_) std::rethrow_exception(failure_);
      return std::nullopt;
    }
    changed_.notify_all();
    return std::move(done_.extract(taken_++).mapped());
  }

 private:
  void work() {
    computeOnThisThread();
    std::unique_lock lock(mutex_);
    const auto mayGoOn = [this] { return started_ == end_ || started_ < taken_ + lead_; };
    while (changed_.wait(lock, stop_.get_token(), mayGoOn) && started_ < end_ && !stop_.stop_requested()) {
      const std::int64_t unit = started_++;
      lock.unlock();
      std::optional<Records> records;
      std::exception_ptr failure;
      try {
        records = study_.runUnit(unit, stop_.get_token());
      } catch (...) {
        failure = std::current_exception();
      }
      lock.lock();
      if (records) done_.emplace(unit, std::move(*records));
      if (!failure_) failure_ = failure;
      changed_.notify_all();
    }
  }

  const Study& study_;
  const std::int64_t end_;
  const std::int64_t lead_;  // bounds the records that wait for an earlier unit or for the store
  std::stop_source stop_;
  std::mutex mutex_;  // guards the four after the condition
  std::condition_variable_any changed_;
  std::int64_t started_;
  std::int64_t taken_;
  std::map<std::int64_t, Records> done_;
  std::exception_ptr failure_;
  std::vector<std::jthread> workers_;  // last, so that they are joined first
};

}  // namespace

bool Runner::run(std::stop_token stop, const std::function<void()>& tick) {
  computeOnThisThread();
  while (const std::int64_t units = study_.planRound()) {
    nextUnit_ = std::max(nextUnit_, shard_.firstOf(units));
    if (!runRound(shard_.endOf(units), stop, tick)) return false;
    study_.closeRound();
    nextUnit_ = 0;
  }
  return true;
}

bool Runner::runRound(std::int64_t units, std::stop_token stop, const std::function<void()>& tick) {
  UnitPool pool(study_, nextUnit_, units);
  const std::stop_callback forward(stop, [&] { pool.stop(); });
  while (nextUnit_ < units) {
    std::optional<Records> records = pool.take(100ms);
    if (records) {
      study_.absorb(*records);
      ++nextUnit_;
      waitingRows_ += records->rows.size();
      records_.push_back(std::move(*records));
    } else if (stop.stop_requested()) {
      return false;
    }
    tick();
  }
  return true;
}

std::vector<Records> Runner::takeRecords() {
  waitingRows_ = 0;
  return std::exchange(records_, {});
}

}  // namespace seula
