#include "core/campaign/preview.h"

#include <QElapsedTimer>

#include "core/campaign/campaign_file.h"
#include "core/campaign/runner.h"

namespace seula {
namespace {

struct Prepared {
  Prepared(const Settings& given, StudyKinds kinds, const EngineOptions& options,
           const QString& database = {})
      : settings(completedSettings(given, kinds, database)),
        kind(kindNamed(kinds, settings.text("kind"))),
        ledger(database) {
    study = kind.prepare(settings, options, ledger);
  }

  Settings settings;
  const StudyKind& kind;
  InputLedger ledger;
  std::unique_ptr<Study> study;
};

}  // namespace

std::optional<Preview<Results>> runUnstored(const Settings& settings, StudyKinds kinds,
                                            const EngineOptions& options, std::stop_token stop) {
  const Prepared prepared(settings, kinds, options);
  Runner runner(*prepared.study);
  if (!runner.run(stop, [&] { runner.takeRecords(); })) return std::nullopt;
  return Preview{prepared.kind.describe(prepared.settings, prepared.study->state()),
                 prepared.ledger.cautions()};
}

std::optional<Preview<double>> estimateSeconds(const Settings& settings, StudyKinds kinds,
                                               const QString& database, const EngineOptions& options,
                                               std::stop_token stop) {
  if (kindNamed(kinds, settings.text("kind")).runsPrograms) return std::nullopt;
  constexpr qint64 probeMilliseconds = 600;
  QElapsedTimer clock;
  clock.start();
  const Prepared prepared(settings, kinds, options, database);
  const auto loading = static_cast<double>(clock.restart());
  std::stop_source enough;
  const std::stop_callback forward(stop, [&] { enough.request_stop(); });
  Runner runner(*prepared.study);
  int unitsDone = 0;
  const bool complete = runner.run(enough.get_token(), [&] {
    unitsDone += static_cast<int>(runner.takeRecords().size());
    if (clock.elapsed() >= probeMilliseconds && unitsDone >= prepared.study->threads()) enough.request_stop();
  });
  if (stop.stop_requested()) return std::nullopt;
  return Preview{
      (loading + static_cast<double>(clock.elapsed()) / (complete ? 1 : prepared.study->progress())) / 1000,
      prepared.ledger.cautions()};
}

}  // namespace seula
