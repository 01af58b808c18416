#include "core/studies/inspector/inspector.h"

#include <ATen/ops/tensor.h>
#include <c10/core/InferenceMode.h>

#include <QDeadlineTimer>

#include "core/graph/layer_outputs.h"
#include "core/graph/threads.h"
#include "core/results/wording.h"
#include "core/studies/inspector/inspection_figures.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/workload.h"
#include "core/studies/supervisor/supervision.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::int64_t mostSamplesPerClass = 500;
constexpr double profilingMacs = 2e13;  // a few minutes on one core

/// A run of the whole network on one sample.
struct Pass {
  std::int64_t sample = 0;
  std::vector<Upset> upsets;
  Values kept;
  FaultSet landed;
};

void addTo(std::vector<double>& sums, const at::Tensor& row) {
  const at::Tensor numbers = row.flatten().to(at::kDouble).contiguous();
  sums.resize(numbers.numel());
  std::ranges::transform(sums, std::span(numbers.const_data_ptr<double>(), sums.size()), sums.begin(),
                         std::plus{});
}

class GraphInspector final : public Inspector {
 public:
  GraphInspector(const Settings& settings, InputLedger ledger)
      : seed_(settings.integer("seed")),
        workload_(settings, {}, ledger, BlockUse::Once),
        targets_(describeTargets(workload_.memory())),
        source_(upsetSourceFor(settings, targets_)),
        layers_(layerOutputs(workload_.graph())),
        features_(featureValue(workload_.graph())) {
    try {
      supervision_ = Supervision::of(settings, workload_, ledger);
    } catch (const UserError& error) {
      withoutVerdict_ =
          filled(Text::tr("No verdict: %1"), messageOf(error));  // the trial is still worth seeing
    }
  }

  const std::vector<TargetInfo>& targets() const override { return targets_; }
  std::int64_t sampleCount() const override { return workload_.data().size(); }

  std::vector<std::int64_t> labels() const override {
    if (!workload_.data().hasLabels()) return {};
    const auto* first = workload_.data().labels().const_data_ptr<std::int64_t>();
    return {first, first + sampleCount()};
  }

  Probe probeOf(std::int64_t sample, std::vector<Upset> upsets) const override {
    // An activation's word is not known before the run, so its highest bit stands in.
    const auto size = [this](const Upset& upset) {
      const StoredTensor& target = workload_.memory().targets()[upset.target];
      if (target.isTransient())
        return static_cast<float>(upset.bitsHit() & lowBits(target.format().bits() - 1)) +
               std::abs(upset.noise);
      const Fault fault = target.land(upset);
      const float change = std::abs(fault.value - target.decode(upset.element, fault.before));
      return std::isnan(change) ? std::numeric_limits<float>::infinity() : change;
    };
    const Upset largest = upsets.empty() ? Upset() : std::ranges::max(upsets, {}, size);
    return {sample, std::move(upsets), largest.target, largest.element};
  }

  Inspection inspect(const Probe& probe, const ClassProfiles& profiles) const override {
    checkSample(probe.sample);
    computeOnThisThread();
    const c10::InferenceMode noAutograd;
    const StoredTensor& target = workload_.memory().targets().at(probe.target);
    const auto isShown = [&](const Upset& upset) {
      return upset.target == probe.target && upset.element == probe.element;
    };
    std::vector<Upset> upsets = probe.upsets;
    if (std::ranges::none_of(upsets, isShown)) upsets.push_back({probe.target, probe.element});
    const std::shared_ptr<const Pass> faultFree = passOf(lastFaultFree_, probe.sample, {});
    const ValueId output = workload_.graph().output;
    checkedFaultFree(faultFree->kept[output], {probe.sample, 1});
    const std::shared_ptr<const Pass> faulty =
        probe.upsets.empty() && !target.isTransient() ? faultFree : passOf(lastFaulty_, probe.sample, upsets);
    const Fault fault = target.isTransient()
                            ? *std::ranges::find_if(faulty->landed,
                                                    [&](const Fault& each) {
                                                      return each.parameter == target.parameter() &&
                                                             each.element == probe.element;
                                                    })
                            : target.land(*std::ranges::find_if(upsets, isShown));

    const NumberFormat& format = target.format();
    const int fractionBits =
        format.exponentBits() > 0 ? format.bits() - 1 - format.exponentBits() : format.fractionBits();
    const WordView word{fault.before,
                        fault.after,
                        target.decode(probe.element, fault.before),
                        fault.value,
                        format.bits(),
                        format.exponentBits(),
                        fractionBits,
                        source_.layout().addressOf({probe.target, probe.element})};
    InspectedTrial trial{.sample = probe.sample,
                         .label = workload_.data().label(probe.sample),
                         .image = workload_.data().image(probe.sample),
                         .faultyWords = std::ssize(probe.upsets),
                         .faultFree = logitsAt(faultFree->kept[output], 0),
                         .faulty = logitsAt(faulty->kept[output], 0)};
    for (const auto& [name, value, shape, channelAxis] : layers_) {
      // One that goes straight into another layer's residual sum may not be computed by itself.
      if (faultFree->kept[value].defined() && faulty->kept[value].defined())
        trial.layers.push_back({name, faultFree->kept[value], faulty->kept[value]});
    }
    const Outcome outcome = classify(trial.faultFree, trial.faulty);
    return {probe, word, outcome, describeTrial(trial, profiles, workload_.classNames()),
            supervision_ ? verdictOn(*faulty, outcome) : withoutVerdict_};
  }

  ClassProfiles profileClasses(std::stop_token stop,
                               const std::function<void(const ClassProfiles&)>& progress) const override {
    using namespace std::chrono_literals;
    computeOnThisThread();
    const c10::InferenceMode noAutograd;
    const Graph& graph = workload_.graph();
    ClassProfiles profiles;
    QDeadlineTimer nextReport(100ms);
    for (const at::Tensor& samples : at::tensor(profiledSamples()).split(batchingFor(graph).blockSamples)) {
      const at::Tensor batch = workload_.data().batch(samples);
      at::Tensor features = batch;
      const auto watch = [&](ValueId value, const at::Tensor& tensor) {
        if (value == features_) features = tensor;
        const std::scoped_lock afterAnyClick(mutex_);
      };
      const std::optional<Replayed> traced = workload_.engine().trace(batch, {}, {}, watch, stop);
      if (!traced) return profiles;
      const at::Tensor& logits = traced->faulty;
      const at::Tensor classes = workload_.data().hasLabels()
                                     ? workload_.data().labels().index_select(0, samples)
                                     : logits.argmax(1);
      for (std::int64_t row = 0; row < samples.numel(); ++row) {
        ClassProfile& profile = profiles.byClass[classes[row].item<std::int64_t>()];
        ++profile.samples;
        addTo(profile.logitSums, logits[row]);
        addTo(profile.logitSquares, logits[row].to(at::kDouble).square());
        addTo(profile.featureSums, features.reshape({samples.numel(), -1})[row]);
      }
      if (!progress || !nextReport.hasExpired()) continue;
      progress(profiles);
      nextReport.setRemainingTime(500ms);
    }
    profiles.isComplete = true;
    return profiles;
  }

  HarmfulFlip findHarmfulFlip(std::int64_t sample, std::uint32_t attempt,
                              std::stop_token stop) const override {
    checkSample(sample);
    // Their number is fixed beforehand, so that the share of harmful ones is a fair estimate.
    const std::int64_t count =
        std::clamp<std::int64_t>(4 * batchingFor(workload_.graph()).unitTrials, 512, 20'000);
    RandomStream random(seed_, RandomStream::Purpose::Trial, std::uint64_t{1} << 48 | attempt);
    std::vector<Upset> upsets;
    std::vector<Injection> faultSets;
    std::vector<std::vector<Transient>> transients;
    std::vector<Trial> trials;
    for (std::uint32_t number = 0; std::cmp_less(number, count); ++number) {
      const Location bit = anyBit(random);
      upsets.push_back({.target = bit.target, .element = bit.element, .toggle = Word{1} << bit.bit});
      faultSets.push_back({workload_.memory().lastingFaults({&upsets.back(), 1})});
      trials.push_back(
          {number, 0, transients.emplace_back(workload_.memory().transients({&upsets.back(), 1}))});
    }
    const std::optional<Replayed> replayed = workload_.engine().replay({sample, 1}, faultSets, trials, stop);
    if (!replayed) return {};
    const std::vector<Outcome> outcomes = outcomesOf(*replayed, trials);
    const std::int64_t failures = std::ranges::count_if(outcomes, isFailure);
    HarmfulFlip found{
        .rarity = {.trials = count,
                   .events = failures,
                   .estimate = proportion(static_cast<double>(failures), static_cast<double>(count), 0.95)}};
    auto chosen = std::ranges::find(outcomes, Outcome::Critical);  // its logits can be drawn
    if (chosen == outcomes.end()) chosen = std::ranges::find_if(outcomes, isFailure);
    if (chosen != outcomes.end()) found.probe = probeOf(sample, {upsets[chosen - outcomes.begin()]});
    return found;
  }

 private:
  void checkSample(std::int64_t sample) const {
    if (sample < 0 || sample >= sampleCount())
      fail(Text::tr("There is no sample %1: the data have the samples 0 to %2."), sample, sampleCount() - 1);
  }

  QString verdictOn(const Pass& pass, Outcome outcome) const {
    if (isNonFinite(outcome)) return Text::tr("Supervisor: alarm, since a logit is not finite.");
    ChannelSummaries summaries(supervision_->layers(), 1);
    for (const LayerOutput& layer : supervision_->layers())
      summaries.record(layer.value, pass.kept[layer.value]);
    const Supervision::Verdict verdict =
        supervision_->judge({&pass.sample, 1}, pass.kept[workload_.graph().output], summaries).front();
    const QString onAlarm = isFailure(outcome) ? Text::tr("alarm, and the error is caught")
                                               : Text::tr("alarm, though the answer is the same");
    const QString otherwise =
        isFailure(outcome) ? Text::tr("no alarm, and the error is missed") : Text::tr("no alarm");
    return filled(Text::tr("Supervisor: %1 (score %2, threshold %3)."),
                  verdict.isAlarm() ? onAlarm : otherwise, numberLocale().toString(verdict.score, 'g', 3),
                  numberLocale().toString(verdict.threshold, 'g', 3));
  }

  /// Of all targets, whatever a campaign's filters left.
  Location anyBit(RandomStream& random) const {
    return everyBit_.locate(random.below(everyBit_.exposedBits()));
  }

  /// The first of each class, then the second of each, and so on.
  std::vector<std::int64_t> profiledSamples() const {
    std::map<std::int64_t, std::int64_t> seen;
    std::vector<std::pair<std::int64_t, std::int64_t>> byRank;
    for (std::int64_t sample = 0; sample < sampleCount(); ++sample) {
      const std::int64_t label =
          workload_.data().label(sample).value_or(sample % workload_.graph().classCount());
      if (const std::int64_t rank = seen[label]++; rank < mostSamplesPerClass)
        byRank.emplace_back(rank, sample);
    }
    std::ranges::sort(byRank);
    const auto affordable =
        static_cast<std::int64_t>(profilingMacs / (workload_.graph().macsPerSample() + 1));
    return byRank | std::views::values | std::views::take(std::max(affordable, std::ssize(seen))) |
           std::ranges::to<std::vector>();
  }

  Pass pass(std::int64_t sample, const std::vector<Upset>& upsets) const {
    const Graph& graph = workload_.graph();
    Pass result{sample, upsets, Values(graph.values.size())};
    const auto keep = [&](ValueId value, const at::Tensor& tensor) {
      const bool isWatched =
          supervision_ && std::ranges::contains(supervision_->layers(), value, &LayerOutput::value);
      if (isWatched || std::ranges::contains(layers_, value, &LayerOutput::value))
        result.kept[value] = tensor;
    };
    const Replayed traced =
        workload_.engine()
            .trace(workload_.data().batch(sample, 1), workload_.memory().lastingFaults(upsets),
                   workload_.memory().transients(upsets), keep, {})
            .value_or(Replayed());
    result.kept[graph.output] = traced.faulty;
    result.landed = traced.landed.front();
    return result;
  }

  /// A click on a bit leaves the fault-free pass the same, and new class profiles leave both.
  std::shared_ptr<const Pass> passOf(std::shared_ptr<const Pass>& last, std::int64_t sample,
                                     const std::vector<Upset>& upsets) const {
    const std::scoped_lock lock(mutex_);
    if (!last || last->sample != sample || last->upsets != upsets)
      last = std::make_shared<Pass>(pass(sample, upsets));
    return last;
  }

  std::uint64_t seed_;
  Workload workload_;
  std::vector<TargetInfo> targets_;
  UpsetSource source_;
  MemoryLayout everyBit_ = upsetSourceFor({}, targets_).layout();
  std::vector<LayerOutput> layers_;
  ValueId features_;
  std::unique_ptr<const Supervision> supervision_;  // or null
  QString withoutVerdict_;
  mutable std::mutex mutex_;  // guards the two below
  mutable std::shared_ptr<const Pass> lastFaultFree_;
  mutable std::shared_ptr<const Pass> lastFaulty_;
};

}  // namespace

void Probe::toggle(int bit) {
  auto upset = std::ranges::find_if(
      upsets, [this](const Upset& each) { return each.target == target && each.element == element; });
  if (upset == upsets.end()) upset = upsets.insert(upset, {target, element});
  upset->toggle ^= Word{1} << bit;
  if (*upset == Upset{target, element}) upsets.erase(upset);
}

QString HarmfulFlip::finding() const {
  if (!probe) {
    return filled(Text::tr("None of %1 random flips fails on this sample, so fewer than %2 do (95% "
                           "interval). Try another sample."),
                  countText(rarity.trials), percentText(rarity.estimate.high));
  }
  return filled(
      Text::tr("About 1 in %1 random flips fails on this sample: %2 of %3 tried (95% interval: %4)."),
      countText(std::llround(1 / rarity.estimate.value)), countText(rarity.events), countText(rarity.trials),
      intervalText(rarity.estimate));
}

InspectorSource InspectorSource::of(const CampaignView& view, const QString& database) {
  const bool isSupervisor = view.record.kind == "supervisor";
  return {view.settings, view.record.inputs, database,
          isSupervisor ? view.record.id : view.settings.find<CampaignId>("study.supervisor")};
}

std::shared_ptr<const Inspector> Inspector::open(const InspectorSource& source) {
  Settings settings = source.settings;
  if (source.supervisor) settings.set("study.supervisor", qlonglong{*source.supervisor});
  return std::make_shared<GraphInspector>(settings, InputLedger(source.database, source.inputs));
}

}  // namespace seula
