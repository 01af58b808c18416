#include "core/studies/protection/protection_study.h"

#include <bit>

#include "core/studies/protection/layer_search.h"
#include "core/studies/protection/mask_files.h"
#include "core/studies/protection/protection_report.h"
#include "core/studies/protection/schemes.h"
#include "core/studies/shared/protection_keys.h"
#include "core/studies/shared/study_keys.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Stage = ProtectionState::Stage;
using Optimum = LayerState::Optimum;

constexpr std::int64_t drawsPerUnit = 5;
// New masks in a unit: few while one layer has the chart to itself.
constexpr std::size_t masksAtFirst = 4;
constexpr std::size_t masksLater = 16;
constexpr double mostExhaustiveMacs = 1e7;  // of a network whose every layer is searched so by default

struct LayerResult {
  std::size_t number = 0;
  LayerState layer;
  std::optional<double> faultFree;
};

struct EvaluationUnit {
  std::size_t evaluation = 0;
  std::int64_t first = 0;
  std::vector<Answers> draws;
};

/// Its stages: each layer's resiliency; the agent on one layer; the agents on the others; and all schemes on
/// the held-out images. But for the last, a unit is some work on one layer.
class ProtectionStudy final : public StudyWithState<ProtectionState> {
 public:
  ProtectionStudy(const Settings& settings, const EngineOptions& options, InputLedger& ledger)
      : settings_(settings),
        brief_(settings),
        workload_(withParameterTargets(settings), options, ledger, BlockUse::Once),
        ground_(settings, workload_, options) {
    current = {.targets = describeTargets(workload_.memory()),
               .samples = workload_.data().size(),
               .searchSamples = ground_.searchSamples(),
               .saturated = workload_.memory().saturated()};
    const UpsetSource source = upsetSourceFor(settings, current.targets);
    std::vector<TargetInfo> exposed;
    for (std::uint32_t target = 0; target < current.targets.size(); ++target) {
      if (source.layout().regions()[target].exposed == 0) continue;
      current.layers.push_back({target});
      searches_.emplace_back(settings, ground_, target);
      exposed.push_back(current.targets[target]);
    }
    if (settings.has("study.masks")) custom_ = masksOf(settings, "study.masks", exposed, ledger);
    // Fails before anything is stored, if a codeword could be too long.
    workload_.memory().guarded(codingOf(settings, brief_.code),
                               std::vector(current.targets.size(), ~Word{0}));
  }

  std::int64_t planRound() override {
    round_ = current;
    if (current.stage == Stage::OtherLayers && knowledge_.empty())
      knowledge_ = searches_[current.firstLayer].knowledge(current.layers[current.firstLayer]);
    units_.clear();
    for (const auto [number, evaluation] : current.evaluations | std::views::enumerate) {
      for (std::int64_t first = 0; first < evaluation.plannedDraws; first += drawsPerUnit)
        units_.emplace_back(number, first);
    }
    const std::array<std::int64_t, 5> byStage{std::ssize(searches_), 1, std::ssize(searches_),
                                              std::ssize(units_), 0};
    return byStage.at(std::to_underlying(current.stage));
  }

  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    if (round_.stage == Stage::Evaluation) return evaluate(units_[unit], stop);
    const std::size_t number = round_.stage == Stage::FirstLayer ? round_.firstLayer : unit;
    LayerResult result{number, round_.layers[number]};
    if (round_.stage == Stage::Survey) result.faultFree = searches_[number].survey(result.layer, stop);
    if (round_.stage == Stage::Survey ? !result.faultFree : !advance(number, result.layer, stop))
      return std::nullopt;
    return Records{.unstored = std::move(result)};
  }

  void absorb(const Records& records) override {
    if (const auto* unit = std::any_cast<EvaluationUnit>(&records.unstored)) {
      current.evaluations[unit->evaluation].draws.append_range(unit->draws);
      return;
    }
    const auto& result = std::any_cast<const LayerResult&>(records.unstored);
    current.layers[result.number] = result.layer;
    current.searchAccuracy = result.faultFree.value_or(current.searchAccuracy);
  }

  void closeRound() override {
    if (current.stage == Stage::Evaluation) {
      current.stage = Stage::Complete;
    } else if (current.stage == Stage::Survey && brief_.wantsAgent) {
      chooseFirstLayer();
      current.stage = Stage::FirstLayer;
    } else if (current.stage == Stage::FirstLayer) {
      if (!current.layers[current.firstLayer].fresh.isDone) return;
      setPriors();
      current.stage = Stage::OtherLayers;
    } else if (current.stage == Stage::Survey ||
               std::ranges::none_of(numbers(), [this](auto number) { return hasWorkLeft(number); })) {
      planEvaluations(current, settings_, workload_, custom_);
      current.stage = Stage::Evaluation;
    }
  }

  /// The stages weigh by rough guesses of their inferences.
  double progress() const override {
    const auto layers = static_cast<double>(searches_.size());
    const double perMask =
        static_cast<double>(searchDrawsOf(settings_, workload_.graph()) * current.searchSamples) / 2;
    const auto surveyed = static_cast<double>(
        std::ranges::count_if(current.layers, [](const LayerState& layer) { return !layer.scores.empty(); }));
    const double perSurvey = perMask + (brief_.wantsBest ? 6000 : 0);
    double scored = 0;
    double toScore = 0;
    for (const std::size_t number : numbers()) {
      scored += static_cast<double>(current.layers[number].scores.size());
      if (brief_.wantsAgent && hasWorkLeft(number))
        toScore += std::max(5.0, 60.0 - static_cast<double>(current.layers[number].scores.size()));
    }
    double drawn = 0;
    double toDraw = 0;
    for (const Evaluation& each : current.evaluations) {
      drawn += static_cast<double>(std::ssize(each.draws) * each.samplesEach);
      toDraw += static_cast<double>(each.plannedDraws * each.samplesEach);
    }
    const auto evaluation =
        static_cast<double>(14 * settings_.integer("study.draws") * evaluationSamplesFor(workload_.graph()));
    const double done =
        surveyed * perSurvey + scored * perMask + (toDraw > 0 ? drawn / toDraw * evaluation : 0);
    return done / (layers * perSurvey + (scored + toScore) * perMask + evaluation);
  }

  int threads() const override { return workload_.threads(); }

 private:
  std::ranges::iota_view<std::size_t, std::size_t> numbers() const { return {0, searches_.size()}; }

  /// An agent fits only a layer of its width.
  bool takesTransfer(const ProtectionState& state, std::size_t number) const {
    return brief_.wantsTransfer && number != state.firstLayer &&
           state.targetOf(state.layers[number]).bits() ==
               state.targetOf(state.layers[state.firstLayer]).bits();
  }
  bool needsFresh(const ProtectionState& state, std::size_t number) const {
    return !state.layers[number].fresh.isDone && (brief_.wantsFresh || !takesTransfer(state, number));
  }
  bool needsTransferred(const ProtectionState& state, std::size_t number) const {
    return !state.layers[number].transferred.isDone && takesTransfer(state, number);
  }
  bool hasWorkLeft(std::size_t number) const {
    return needsFresh(current, number) || needsTransferred(current, number) ||
           current.layers[number].optimum == Optimum::Wanted;
  }

  bool advance(std::size_t number, LayerState& layer, std::stop_token stop) const {
    LayerSearch& search = searches_[number];
    if (needsTransferred(round_, number))
      return search.train(layer, MaskAgent::Transfer{knowledge_, layer.prior}, masksLater, stop);
    if (needsFresh(round_, number))
      return search.train(layer, std::nullopt, round_.stage == Stage::FirstLayer ? masksAtFirst : masksLater,
                          stop);
    return layer.optimum != Optimum::Wanted || search.searchExhaustively(layer, masksLater, stop);
  }

  /// As in the paper, a sensitive layer with few values: the smallest of the weaker half.
  void chooseFirstLayer() {
    auto weakest = numbers() | std::ranges::to<std::vector>();
    const auto unprotected = [this](std::size_t number) { return current.layers[number].scores.at(0); };
    std::ranges::stable_sort(weakest, {}, [&](std::size_t number) { return unprotected(number).slack; });
    weakest.resize(std::clamp<std::size_t>(
        std::ranges::count_if(weakest, [&](std::size_t number) { return !unprotected(number).meets(); }), 1,
        (weakest.size() + 1) / 2));
    current.firstLayer = std::ranges::min(weakest, {}, [this](std::size_t number) {
      return elementCount(current.targetOf(current.layers[number]).shape);
    });
    const QString exhaustive = settings_.text("study.exhaustive");
    const bool ofAll = exhaustive == "all" ||
                       (exhaustive == "auto" && workload_.graph().macsPerSample() <= mostExhaustiveMacs);
    for (const std::size_t number : numbers()) {
      if (ofAll || (exhaustive != "none" && number == current.firstLayer))
        current.layers[number].optimum = Optimum::Wanted;
    }
  }

  /// Each protected top bit of an integer cuts the faults' variance to a quarter, so a layer that loses four
  /// times as much as the first is expected to need one bit more.
  void setPriors() {
    const auto lossOf = [this](const LayerState& layer) {
      return std::max(1e-3, current.searchAccuracy - layer.scores.at(0).accuracy);
    };
    const LayerState first = current.layers[current.firstLayer];
    for (LayerState& layer : current.layers) {
      const auto more = static_cast<int>(std::lround(std::log2(lossOf(layer) / lossOf(first)) / 2));
      layer.prior = std::clamp(std::popcount(first.fresh.mask) + more, 0, current.targetOf(layer).bits());
    }
  }

  std::optional<Records> evaluate(EvaluationUnit unit, std::stop_token stop) const {
    const Evaluation& evaluation = round_.evaluations[unit.evaluation];
    const Scheme& scheme = round_.schemes[evaluation.scheme];
    ProvingGround::Draws draws{.coding = codingOf(settings_, scheme),
                               .masks = std::vector<Word>(round_.targets.size()),
                               .ber = evaluation.ber,
                               .areHeldOut = true,
                               .first = unit.first,
                               .count = std::min(drawsPerUnit, evaluation.plannedDraws - unit.first),
                               .samplesEach = evaluation.samplesEach};
    for (const auto& [layer, mask] : std::views::zip(round_.layers, scheme.masks))
      draws.masks[layer.target] = mask;
    if (evaluation.layer != Evaluation::everywhere) draws.target = round_.layers[evaluation.layer].target;
    unit.draws.resize(draws.count);
    const auto count = [&](std::int64_t draw, const Answer& answer) {
      unit.draws[draw - unit.first] += answer.counted(workload_.data());
    };
    if (!ground_.run(draws, count, stop)) return std::nullopt;
    return Records{.unstored = std::move(unit)};
  }

  Settings settings_;
  ProtectionBrief brief_;
  Workload workload_;
  ProvingGround ground_;
  mutable std::vector<LayerSearch> searches_;  // by layer; each is used by its layer's unit alone
  std::vector<Word> custom_;
  ProtectionState round_;  // as it was when the round was planned, for the units to read
  NamedTensors knowledge_;
  std::vector<EvaluationUnit> units_;
};

}  // namespace

StudyKind protectionKind() {
  using Type = Key::Type;
  std::vector<Key> own{
      {.name = "study.ber", .type = Type::Numbers, .fallback = QVariantList{0.1}, .least = 0, .most = 1},
      {.name = "study.bits_per_weight", .type = Type::Number, .least = 0, .most = 32},
      {.name = "study.redundancy", .type = Type::Number, .least = 0, .most = 100},
      {.name = "study.code", .fallback = codeNames.front(), .choices = codeNames},
      {.name = "study.search", .fallback = "both", .choices = {"both", "best", "agent", "none"}},
      {.name = "study.masks", .type = Type::TextsOrPath},
      lossKey(),
      {.name = "study.accuracy", .type = Type::Number, .least = 0, .most = 1},
      {.name = "study.deviation", .type = Type::Number, .fallback = 0.01, .least = 0, .most = 1},
      {.name = "study.transfer", .fallback = "compare", .choices = {"compare", "on", "off"}},
      {.name = "study.exhaustive", .fallback = "auto", .choices = {"auto", "all", "first", "none"}},
      {.name = "study.episodes", .type = Type::Integer, .fallback = 200, .least = 1, .most = 10'000},
      {.name = "study.search_samples", .type = Type::Integer, .least = 1},
      {.name = "study.search_draws", .type = Type::Integer, .least = 2, .most = 10'000},
      {.name = "study.draws", .type = Type::Integer, .fallback = 100, .least = 1, .most = 10'000},
      confidenceKey()};
  own.append_range(codewordKeys());
  std::vector<Key> keys = workloadKeys(faultModelKeys(own));
  std::ranges::find(keys, QString("faults.format"), &Key::name)->fallback = "int8";
  return {.name = "protection",
          .keys = keys,
          .prepare = prepareStudy<ProtectionStudy>,
          .describe = describeProtection,
          .products = maskFiles()};
}

}  // namespace seula
