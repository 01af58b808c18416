#pragma once

#include <deque>
#include <mutex>

#include "core/engine/channel_summaries.h"
#include "core/studies/supervisor/row_source.h"

namespace seula {

/// The layers that a supervisor watches: all, or evenly spaced ones in a network with many channels.
std::vector<LayerOutput> watchedLayers(const Graph& graph);

/// What a supervisor sees of each trial: the logits, and then the channels' means.
at::Tensor observationsOf(const at::Tensor& logits, const ChannelSummaries& summaries);

/// The rows of a supervisor's data: one for each image without faults, and then the faulty ones. They are too
/// large to store and quick to compute, so a campaign that resumes computes them again. Threads share it.
class Observations {
 public:
  Observations(const Workload& workload, Batching batching, std::vector<RowKind> faultFree,
               std::vector<FaultyRow> faulty, bool withMeans);

  std::int64_t pieces() const { return std::ssize(pieces_); }
  /// Computes some of the rows, unless that is done, and gives the faulty ones. Nothing if stopped.
  std::optional<std::vector<FaultRow>> compute(std::int64_t piece, std::stop_token stop);
  /// False if stopped. The rest of the class is for after that.
  bool complete(std::stop_token stop);

  const std::vector<RowKind>& kinds() const { return kinds_; }
  std::int64_t imageOf(std::int64_t row) const { return row < images_ ? row : faulty_[row - images_].image; }
  const at::Tensor& seen() const { return seen_; }
  /// [rows, the watched layers and the logits]: the largest magnitude.
  const at::Tensor& peaks() const { return peaks_; }

 private:
  struct Piece {
    Block block;
    std::vector<std::int64_t> rows;
    std::mutex computing;
    std::optional<std::vector<FaultRow>> result;
  };
  std::optional<std::vector<FaultRow>> run(const Piece& piece, std::stop_token stop);

  const Workload& workload_;
  std::vector<LayerOutput> layers_;
  std::int64_t images_;
  std::vector<FaultyRow> faulty_;
  std::deque<Piece> pieces_;
  std::vector<RowKind> kinds_;  // each piece writes its own rows of these three
  at::Tensor seen_;
  at::Tensor peaks_;
};

}  // namespace seula
