#include "core/studies/supervisor/supervisor_study.h"

#include "core/campaign/threshold_keys.h"
#include "core/graph/memory.h"
#include "core/results/wording.h"
#include "core/store/store.h"
#include "core/studies/shared/answers.h"
#include "core/studies/shared/stored_faults.h"
#include "core/studies/shared/study_keys.h"
#include "core/studies/supervisor/fold.h"
#include "core/studies/supervisor/harvest.h"
#include "core/studies/supervisor/overhead.h"
#include "core/studies/supervisor/row_tables.h"
#include "core/studies/supervisor/supervisor_onnx.h"
#include "core/studies/supervisor/supervisor_report.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Stage = SupervisorState::Stage;

constexpr const char* imagesName = "images";  // an attachment for each block, of ScreenedImages
constexpr std::int64_t trialsPerRow = 200;    // the default budget
constexpr std::int64_t rowsPerSeveral = 10;   // the extended variant adds a row of several upsets for so many
constexpr std::int64_t mostRoundEpochs = 5;

std::vector<WatchedTensor> watchedTensors(const Graph& graph, bool withLayers) {
  std::vector<LayerOutput> layers{{"logits", graph.output, graph.values[graph.output].shape}};
  if (withLayers) layers.append_range(watchedLayers(graph));
  std::vector<WatchedTensor> watched;
  watched.reserve(layers.size());
  for (const LayerOutput& layer : layers)
    watched.push_back({layer.name, std::ranges::find(graph.nodes, layer.value, &Node::output)->name,
                       layer.shape, layer.channelAxis});
  return watched;
}

/// Its rounds go through the stages: which images are right; flips until there are errors enough; what the
/// supervisor sees of each row; some epochs of every fold at a time; and the time that the best one takes.
class SupervisorStudy final : public StudyWithState<SupervisorState> {
 public:
  SupervisorStudy(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : settings_(withParameterTargets(settings)),
        workload_(settings, options, ledger, BlockUse::Once),
        recipe_(isPaperVariant(settings), workload_.graph().classCount()),
        images_(workload_.data().size()),
        trained_(settings.integer("study.folds")),
        folds_(trained_.size()) {
    const Graph& graph = workload_.graph();
    if (const std::int64_t least = Split::groupsPerFold * std::ssize(folds_);
        workload_.data().size() < least) {
      fail(Text::tr("%1 folds need at least %2 samples, and the data have %3."), folds_.size(),
           countText(least), countText(workload_.data().size()));
    }
    current = {.batching = batchingFor(graph),
               .targets = describeTargets(workload_.memory()),
               .samples = workload_.data().size(),
               .saturated = workload_.memory().saturated(),
               .networkParameters = graph.parameterCount(),
               .budget = settings.find<std::int64_t>("study.budget").value_or(trialsPerRow * likelyRows()),
               .budgets = {0.001, 0.01, 0.05},
               .folds = std::vector<FoldResult>(folds_.size()),
               .watched = watchedTensors(graph, !recipe_.isPaper),
               .widths = recipe_.widths};
    double observed = 0;
    for (const WatchedTensor& watched : current.watched)
      observed += static_cast<double>(watched.shape[watched.channelAxis]);
    // The rows, and each running fold's features of them.
    requireMemory(sizeof(float) * observed * static_cast<double>(likelyRows()) * (2 + workload_.threads()));
    current.bits = {groupedBits(false).bits(), groupedBits(true).bits()};
    for (const std::string& name : workload_.classNames()) current.classes.push_back({name});
    const Threshold own = thresholdOf(settings);
    if (own.kind == Threshold::Kind::FalseAlarms && !std::ranges::contains(current.budgets, own.value))
      current.budgets.push_back(own.value);
  }

  std::int64_t planRound() override {
    round_ = current;
    if (current.stage > Stage::Screening && !source_) openSource();
    if (current.stage > Stage::Harvest && current.stage < Stage::Timing && !observations_) openObservations();
    switch (current.stage) {
      case Stage::Screening:
        return workload_.blockCount(current.batching);
      case Stage::Harvest:
        return planHarvest();
      case Stage::Observing:
        return observations_->pieces();
      case Stage::Training:
        return std::ssize(folds_);
      default:
        return current.stage == Stage::Timing ? 1 : 0;
    }
  }

  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    switch (round_.stage) {
      case Stage::Screening:
        return screen(unit, stop);
      case Stage::Harvest:
        return harvest(unit, stop);
      case Stage::Observing:
        return observations_->compute(unit, stop).transform([](std::vector<FaultRow> rows) {
          return Records{std::move(rows)};
        });
      case Stage::Training:
        return train(unit, stop);
      default:
        return timeSupervisor(workload_, best(), stop).transform([](const auto& timings) {
          return Records{.unstored = timings};
        });
    }
  }

  void absorb(const Records& records) override {
    ++current.unitsDone;
    if (current.stage == Stage::Screening) {
      takeImages(records.attachments.front());
    } else if (current.stage == Stage::Harvest) {
      for (const FaultRow& row : std::any_cast<const std::vector<FaultRow>&>(records.unstored))
        countTrial(current.cells[row.number >> 32], row.number & 0xFFFFFFFF, row.outcomes.front());
    } else if (current.stage == Stage::Observing) {
      for (const FaultRow& row : records.rows) {
        if (const auto kind = static_cast<RowKind>(row.stratum); kind != RowKind::NonFinite)
          ++current.rows[kind];
      }
    } else if (current.stage == Stage::Training) {
      const Attachment& stored = records.attachments.front();
      trained_[stored.number] = stored.bytes;
      current.folds[stored.number] = std::any_cast<const FoldResult&>(records.unstored);
    } else {
      current.timings = std::any_cast<const std::vector<Timing>&>(records.unstored);
      current.parameters = best().parameterCount();
    }
  }

  void closeRound() override {
    SupervisorState next = current;  // a failure must leave the checkpoint as it is
    next.unitsDone = 0;
    if (next.stage == Stage::Screening) {
      openSource();
      openHarvest(next, *source_, settings_.integer("study.rows"));
      next.stage = Stage::Harvest;
    }
    if (next.stage == Stage::Training) next.epoch = roundEnd();
    const bool goesOn = next.stage == Stage::Harvest ? planHarvestRound(next, *source_)
                                                     : next.stage == Stage::Training && next.epoch < epochs();
    if (!goesOn && next.stage == Stage::Harvest) closeHarvest(next);
    if (!goesOn) next.stage = static_cast<Stage>(std::to_underlying(next.stage) + 1);
    current = std::move(next);
  }

  void restore(const std::string& state, const Store& store, CampaignId id) override {
    StudyWithState::restore(state, store, id);
    store.visitAttachments(id, imagesName, [this](const Attachment& stored) { takeImages(stored); });
    store.visitAttachments(id, FoldSupervisor::attachmentName,
                           [this](const Attachment& stored) { trained_.at(stored.number) = stored.bytes; });
  }

  /// The stages weigh by rough guesses of their work, in multiply-accumulates or the time of as many.
  double progress() const override {
    const auto rows = static_cast<double>(likelyRows());
    const double pass = workload_.graph().macsPerSample() + 1e6;
    const double screening = static_cast<double>(current.samples) * pass;
    const double trials = std::min(30 * rows, static_cast<double>(current.budget));
    const double steps =
        rows / static_cast<double>(recipe_.batchSize) * static_cast<double>(epochs() * std::ssize(folds_));
    const std::array work{
        screening, 3 * screening + 0.12 * trials * pass, screening + rows * pass, 3e7 * steps, 0.0, 0.0};
    double share =
        static_cast<double>(current.unitsDone) / static_cast<double>(workload_.blockCount(current.batching));
    if (current.stage == Stage::Harvest) share = harvestProgress(current);
    if (current.stage == Stage::Training) {
      const std::int64_t done =
          current.epoch * std::ssize(folds_) + current.unitsDone * (roundEnd() - current.epoch);
      share = static_cast<double>(done) / static_cast<double>(epochs() * std::ssize(folds_));
    }
    const auto* const own = work.begin() + std::to_underlying(current.stage);
    return (std::reduce(work.begin(), own) + std::min(share, 1.0) * *own) /
           std::reduce(work.begin(), work.end());
  }

  int threads() const override { return workload_.threads(); }

 private:
  std::int64_t epochs() const { return settings_.integer("study.epochs"); }
  /// The first rounds are short, for an early ROC.
  std::int64_t roundEnd() const {
    return std::min(epochs(), round_.epoch + std::clamp<std::int64_t>(round_.epoch, 1, mostRoundEpochs));
  }
  std::int64_t likelyRows() const {
    return std::min(settings_.integer("study.rows"), 4 * workload_.data().size());
  }
  GroupedBits groupedBits(bool ofBiases) const {
    return {workload_.memory(), upsetSourceFor(settings_, current.targets).layout(), ofBiases};
  }
  FoldSupervisor best() const { return {round_, trained_[round_.bestFold()], {}}; }

  void takeImages(const Attachment& stored) {
    const std::span own = std::span(images_).subspan(stored.number * current.batching.blockSamples);
    std::memcpy(own.data(), stored.bytes.data(),
                std::min<std::size_t>(stored.bytes.size(), own.size_bytes()));
  }

  void openSource() {
    source_ = std::make_unique<RowSource>(std::array{groupedBits(false), groupedBits(true)}, images_,
                                          std::ssize(current.classes), std::ssize(folds_),
                                          settings_.integer("seed"));
  }

  void openObservations() {
    std::int64_t rows = 0;
    for (const HarvestCell& cell : current.cells) rows += 2 * std::ssize(cell.errors);
    observations_ = std::make_unique<Observations>(
        workload_, current.batching, source_->faultFreeKinds(current.classes),
        source_->faultyRows(current.cells, recipe_.isPaper ? 0 : rows / rowsPerSeveral), !recipe_.isPaper);
    flips_ = {};
  }

  std::int64_t planHarvest() {
    flips_.clear();
    for (const auto [position, cell] : current.cells | std::views::enumerate) {
      for (std::int64_t number = cell.roundFirst; number < cell.roundEnd; ++number)
        flips_.emplace_back(source_->flip(cell, number)).number += position << 32;
    }
    std::ranges::stable_sort(flips_, {}, &Flip::sample);
    units_ = unitsBySample(flips_, workload_, current.batching);
    return std::ssize(units_);
  }

  std::optional<Records> screen(std::int64_t unit, std::stop_token stop) const {
    const Block block = workload_.block(unit, round_.batching);
    const std::optional<Replayed> replayed = workload_.engine().replay(block, {}, {}, stop);
    if (!replayed) return std::nullopt;
    std::vector<ScreenedImage> images;
    for (std::int64_t sample = block.first; sample < block.first + block.count; ++sample) {
      const auto answer =
          static_cast<std::int32_t>(top1(logitsAt(replayed->faultFree, sample - block.first)));
      images.push_back({workload_.data().fingerprint(sample),
                        static_cast<std::int32_t>(workload_.data().label(sample).value_or(answer)), answer});
    }
    return Records{
        .attachments = {{imagesName, unit, QByteArrayView(std::as_bytes(std::span(images))).toByteArray()}}};
  }

  /// Only the rows that are chosen in the end are stored.
  std::optional<Records> harvest(std::int64_t unit, std::stop_token stop) const {
    const auto upsetsOf = [](const Flip& flip) { return std::vector{flipAt(flip.start)}; };
    return runFlips(workload_, units_[unit], upsetsOf, stop).transform([](Records records) {
      return Records{.unstored = std::move(records.rows)};
    });
  }

  std::optional<Records> train(std::int64_t number, std::stop_token stop) const {
    if (!observations_->complete(stop)) return std::nullopt;
    std::unique_ptr<const Fold>& fold = folds_[number];
    if (!fold)
      fold = std::make_unique<Fold>(settings_, *observations_, *source_, std::ssize(round_.classes), number);
    std::optional<Records> records =
        fold->train(round_.folds[number], trained_[number], roundEnd(), round_.budgets, stop);
    if (recipe_.isPaper) fold.reset();  // its features are large, and quick to compute
    return records;
  }

  Settings settings_;
  Workload workload_;
  Recipe recipe_;
  SupervisorState round_;  // as it was when the round was planned, for the units to read
  std::vector<ScreenedImage> images_;
  std::unique_ptr<const RowSource> source_;
  std::vector<Flip> flips_;
  std::vector<FlipUnit> units_;
  std::unique_ptr<Observations> observations_;
  // By fold. An entry is used by its fold's unit, and by absorb() after that.
  std::vector<QByteArray> trained_;
  mutable std::vector<std::unique_ptr<const Fold>> folds_;
};

}  // namespace

StudyKind supervisorKind() {
  using Type = Key::Type;
  std::vector<Key> own{
      {.name = "study.variant", .fallback = "extended", .choices = {"extended", "paper"}},
      {.name = "study.rows", .type = Type::Integer, .fallback = 20'000, .least = 40, .most = 1e6},
      {.name = "study.folds", .type = Type::Integer, .fallback = 10, .least = 2, .most = 100},
      {.name = "study.epochs", .type = Type::Integer, .fallback = 50, .least = 1, .most = 1000},
      {.name = "study.budget", .type = Type::Integer, .least = 1, .most = 4e9},
      {.name = "study.upset_share", .type = Type::Number, .fallback = 1.0, .least = 0, .most = 1},
      {.name = "study.labels", .fallback = "true", .choices = {"true", "shuffled"}},
      confidenceKey()};
  own.append_range(thresholdKeys());
  own.append_range(filterKeys());
  std::vector<Key> keys = workloadKeys(own);
  std::ranges::find(keys, QString("faults.format"), &Key::name)->fallback = "q6.10";
  std::ranges::find(keys, QString("faults.targets"), &Key::name)->fallback =
      QVariantList{"weights", "biases"};
  return {"supervisor",
          keys,
          prepareStudy<SupervisorStudy>,
          describeSupervisor,
          rowTables(),
          [](const Settings& /*settings*/, const std::string& state) {
            return std::make_unique<StoredFaults>(parseState<SupervisorState>(state).targets);
          },
          {{"onnx", supervisorAsOnnx}}};
}

}  // namespace seula
