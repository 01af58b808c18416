#include "core/campaign/stored_run.h"

#include "core/support/messages.h"

namespace seula {
namespace {

using namespace std::chrono_literals;

constexpr auto commitInterval = 2s;
constexpr auto reportInterval = 200ms;
constexpr std::size_t mostWaitingRows = 50'000;  // keeps the commit after a cancel short

double secondsSince(StoredRun::Clock::time_point start) {
  return std::chrono::duration<double>(StoredRun::Clock::now() - start).count();
}

}  // namespace

StoredRun::StoredRun(Store& store, CampaignRecord record, Study& study, std::int64_t nextUnit, Shard shard,
                     Clock::time_point began)
    : store_(store),
      record_(std::move(record)),
      study_(study),
      runner_(study, nextUnit, shard),
      earlierSeconds_(record_.seconds),
      earlierProgress_(runner_.progress()),
      began_(began) {}

CampaignView StoredRun::run(const RunOptions& options, const Viewer& viewer, std::stop_token stop) {
  record_.status = Status::Running;
  record_.error.clear();
  commit();
  const auto tick = [&] {
    if (Clock::now() >= nextCommit_ || runner_.waitingRows() >= mostWaitingRows) commit();
    if (options.onProgress && Clock::now() >= nextReport_ && !stop.stop_requested()) report(options, viewer);
  };
  try {
    tick();
    const bool complete = runner_.run(stop, tick);
    if (complete) study_.finish();
    record_.status = complete ? Status::Finished : Status::Cancelled;
  } catch (const std::exception& error) {
    if (storeFailed_) throw;  // records are lost, so a later checkpoint must not be written
    record_.status = Status::Failed;
    record_.error = messageOf(error);
  }
  commit();
  return viewer(store_.record(record_.id), study_.state());  // it may have been renamed meanwhile
}

void StoredRun::updateRecord() {
  record_.seconds = earlierSeconds_ + secondsSince(began_);
  record_.progress = record_.status == Status::Finished ? 1 : runner_.progress();
}

void StoredRun::commit() {
  updateRecord();
  storeFailed_ = true;
  store_.commit(record_, runner_.checkpoint(), runner_.takeRecords());
  storeFailed_ = false;
  nextCommit_ = Clock::now() + commitInterval;
}

void StoredRun::report(const RunOptions& options, const Viewer& viewer) {
  const Clock::time_point started = Clock::now();
  updateRecord();
  Progress progress{record_.id, record_.progress};
  if (const double gained = progress.fraction - earlierProgress_; gained > 0) {
    progress.secondsLeft = secondsSince(loaded_) * (1 - progress.fraction) / gained;
  }
  if (options.liveResults) progress.view = std::make_shared<CampaignView>(viewer(record_, study_.state()));
  options.onProgress(progress);
  // However large the results, showing them takes at most a tenth of a core.
  nextReport_ = started + std::max<Clock::duration>(reportInterval, 10 * (Clock::now() - started));
}

}  // namespace seula
