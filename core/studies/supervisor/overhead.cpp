#include "core/studies/supervisor/overhead.h"

#include <c10/core/InferenceMode.h>

#include <QElapsedTimer>
#include <set>

#include "core/studies/supervisor/observations.h"

namespace seula {
namespace {

constexpr qint64 millisecondsEach = 250;
constexpr int leastPasses = 3;
constexpr std::int64_t largestBatch =
    32;  // beyond the cache, the network's own time would flatter the supervisor

}  // namespace

std::optional<std::vector<Timing>> timeSupervisor(const Workload& workload, const FoldSupervisor& supervisor,
                                                  std::stop_token stop) {
  const c10::InferenceMode noAutograd;
  const std::vector<LayerOutput> layers =
      supervisor.features.isExtended() ? watchedLayers(workload.graph()) : std::vector<LayerOutput>();
  std::vector<Timing> timings;
  for (const std::int64_t batch : std::set<std::int64_t>{
           1, std::min(largestBatch, workload.block(0, batchingFor(workload.graph())).count)}) {
    const at::Tensor samples = workload.data().batch(0, batch);
    // The least of each, since whatever else the machine does only adds.
    qint64 network = std::numeric_limits<qint64>::max();
    qint64 added = network;
    QElapsedTimer clock;
    clock.start();
    for (int pass = 0; pass < leastPasses || clock.elapsed() < millisecondsEach; ++pass) {
      const qint64 start = clock.nsecsElapsed();
      ChannelSummaries summaries(layers, batch);
      qint64 within = clock.nsecsElapsed() - start;
      const auto watch = [&](ValueId value, const at::Tensor& tensor) {
        within -= clock.nsecsElapsed();
        summaries.record(value, tensor);
        within += clock.nsecsElapsed();
      };
      const std::optional<Replayed> traced = workload.engine().trace(samples, {}, {}, watch, stop);
      if (!traced) return std::nullopt;
      const qint64 answered = clock.nsecsElapsed();
      supervisor.scores(observationsOf(traced->faulty, summaries));
      added = std::min(added, clock.nsecsElapsed() - answered + within);
      network = std::min(network, answered - start - within);
    }
    const auto secondsEach = [&](qint64 nanoseconds) {
      return 1e-9 * static_cast<double>(nanoseconds) / static_cast<double>(batch);
    };
    timings.push_back({batch, secondsEach(network), secondsEach(added)});
  }
  return timings;
}

}  // namespace seula
