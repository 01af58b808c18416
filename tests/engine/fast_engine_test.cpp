#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Context.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/tensor.h>

#include <catch2/catch_test_macros.hpp>
#include <map>
#include <random>
#include <ranges>

#include "core/engine/channel_summaries.h"
#include "core/engine/engine.h"
#include "core/faults/target_memory.h"
#include "core/graph/builder.h"
#include "core/graph/error.h"
#include "core/graph/threads.h"
#include "tests/engine/random_graph.h"

namespace seula::test {
namespace {

// Of the largest logit. Two classes closer than this are a near tie.
constexpr double tolerance = 2e-4;
constexpr Block block{0, 5};

struct Experiment {
  Experiment(std::uint64_t seed, const std::string& format, Targets targets = {true, true, true},
             Breadth breadth = Breadth::Narrow)
      : memory(randomGraph(seed, breadth), targets, NumberFormat(format)),
        samples(at::randn(batchShape(block.count, memory.graph().sampleShape()),
                          at::detail::createCPUGenerator(seed))),
        random(seed) {}

  /// Every target is as likely as any other, and so are the two top bits and all the rest. Neighbours lie in
  /// one target, as a burst's words do.
  void drawFaults(int sets, int faultsInSet, bool neighbours = false) {
    for (int set = 0; set < sets; ++set) {
      std::map<std::pair<std::uint32_t, std::uint32_t>, Upset> byWord;
      Upset upset;
      for (int fault = 0; fault < faultsInSet; ++fault) {
        const bool goesOn = neighbours && fault > 0;
        if (!goesOn) upset.target = random() % memory.targets().size();
        const StoredTensor& target = memory.targets()[upset.target];
        const int bits = target.format().bits();
        upset.element = (goesOn ? upset.element + 1 : random()) % target.words();
        upset.toggle = Word{1} << (bits - 1 - random() % (random() % 2 == 0 && faultsInSet < 10 ? 2 : bits));
        byWord[{upset.target, upset.element}] = upset;
      }
      const auto upsets = byWord | std::views::values | std::ranges::to<std::vector>();
      faultSets.push_back({memory.lastingFaults(upsets)});
      transients.push_back(memory.transients(upsets));
      for (std::uint64_t times = 1 + random() % 3; times > 0; --times) {
        trials.push_back({static_cast<std::uint32_t>(faultSets.size() - 1),
                          static_cast<std::uint32_t>(random() % block.count), transients.back()});
      }
    }
  }

  std::unique_ptr<Engine> engine(EngineKind kind, const std::string& device = "cpu") const {
    return makeEngine(
        memory.graph(), [this](Block) { return samples; }, {.kind = kind, .device = device}, BlockUse::Once);
  }
  /// With every other fault set prepared.
  Replayed replayOn(Engine& engine, ChannelSummaries* summaries = nullptr) const {
    std::vector<Injection> some = faultSets;
    for (Injection& each : some | std::views::stride(2)) each = engine.prepare(each.faults);
    return engine.replay(block, some, trials, {}, summaries).value_or(Replayed());
  }

  TargetMemory memory;
  at::Tensor samples;
  std::mt19937_64 random;
  std::vector<Injection> faultSets;
  std::vector<std::vector<Transient>> transients;
  std::vector<Trial> trials;
};

bool nearTie(const at::Tensor& logits, double slack) {
  const at::Tensor best = std::get<0>(logits.topk(2));
  return best[0].item<double>() - best[1].item<double>() <= 2 * slack;
}

/// Whether a rounding error has carried into an activation's flipped bit, which then flips the other way.
bool flipsOtherWay(const FaultSet& one, const FaultSet& other) {
  constexpr std::int64_t roundingSteps = 256;
  return std::ranges::any_of(std::views::zip(one, other), [](const auto& pair) {
    const auto& [own, theirs] = pair;
    return ((own.before ^ theirs.before) & (own.before ^ own.after)) != 0 &&
           std::abs(std::int64_t{own.before} - theirs.before) < roundingSteps;
  });
}

struct Seen {
  std::array<int, 5> outcomes{};  // of the reference engine
  // With a huge faulty value, the order of a sum can decide whether it overflows.
  int nearOverflow = 0;
  int apartNearOverflow = 0;
};

void checkAgreement(const Experiment& experiment, const std::string& device, Seen& seen) {
  const Replayed fast = experiment.replayOn(*experiment.engine(EngineKind::Fast, device));
  const Replayed reference = experiment.replayOn(*experiment.engine(EngineKind::Reference, device));
  const std::vector<Outcome> fastOutcomes = outcomesOf(fast, experiment.trials);
  const std::vector<Outcome> referenceOutcomes = outcomesOf(reference, experiment.trials);
  for (std::size_t row = 0; row < experiment.trials.size(); ++row) {
    CAPTURE(row, experiment.trials[row].faultSet);
    if (flipsOtherWay(fast.landed[row], reference.landed[row])) continue;
    ++seen.outcomes.at(static_cast<std::size_t>(referenceOutcomes[row]));
    const at::Tensor faultFree = reference.faultFree[experiment.trials[row].sample];
    const at::Tensor expected = reference.faulty[row].to(at::kDouble);
    const double slack =
        tolerance * std::max(expected.abs().max().item<double>(), faultFree.abs().max().item<double>());
    const bool bothFinite = !isNonFinite(fastOutcomes[row]) && !isNonFinite(referenceOutcomes[row]);
    const bool agree = bothFinite ? fast.faulty[row].sub(expected).abs().max().item<double>() <= slack
                                  : isNonFinite(fastOutcomes[row]) == isNonFinite(referenceOutcomes[row]);
    FaultSet faults = experiment.faultSets[experiment.trials[row].faultSet].faults;
    faults.append_range(reference.landed[row]);
    if (std::ranges::any_of(faults, [](const Fault& fault) { return std::abs(fault.value) > 1e30F; })) {
      ++seen.nearOverflow;
      seen.apartNearOverflow += agree ? 0 : 1;
    } else {
      CHECK(agree);
    }
    if (bothFinite && !nearTie(expected, slack) && !nearTie(faultFree, tolerance))
      CHECK(isFailure(fastOutcomes[row]) == isFailure(referenceOutcomes[row]));
  }
}

void checkRandomGraphs(const std::string& device, Breadth breadth) {
  const std::vector<std::string> formats{"fp32", "fp32",         "fp16",  "bf16",
                                         "int8", "int8-channel", "q6.10", "fp8-e5m2"};
  Seen seen;
  for (std::uint64_t seed = 0; seed < (breadth == Breadth::Narrow ? 120U : 56U); ++seed) {
    const std::string& format = formats[seed % formats.size()];
    CAPTURE(seed, format);
    Experiment experiment(seed, format, {true, true, true}, breadth);
    experiment.drawFaults(80, 1);
    experiment.drawFaults(10, 3);
    experiment.drawFaults(10, 3, true);
    experiment.drawFaults(6, 40);
    checkAgreement(experiment, device, seen);

    // In a narrower format, a rounding error of one engine could move an activation by a whole step.
    Experiment transient(seed, "fp32", {.activations = true, .inputs = true}, breadth);
    transient.drawFaults(20, 1);
    transient.drawFaults(10, 4);
    checkAgreement(transient, device, seen);
  }
  for (const int count : seen.outcomes) CHECK(count > 50);  // every outcome was put to the test
  CHECK(1000 * seen.apartNearOverflow < seen.nearOverflow);
}

}  // namespace

TEST_CASE("The fast engine agrees with the reference engine on random graphs, formats and faults") {
  checkRandomGraphs("cpu", Breadth::Narrow);
}

TEST_CASE("The engines agree on wide graphs, with channel shuffles and attention") {
  checkRandomGraphs("cpu", Breadth::Wide);
}

TEST_CASE("The engines agree on a CUDA device") {
  if (!at::hasCUDA()) SKIP("No CUDA device");
  for (const Breadth breadth : {Breadth::Narrow, Breadth::Wide}) checkRandomGraphs("cuda", breadth);
}

TEST_CASE("Both engines summarise the channels of each trial as a whole run gives them") {
  std::int64_t channels = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const bool transient = seed % 4 == 3;
    Experiment experiment(seed, transient ? "fp32" : "q6.10", {true, true, true, transient});
    experiment.drawFaults(30, 1);
    experiment.drawFaults(3, 20);
    experiment.drawFaults(1, 0);
    const std::vector<LayerOutput> layers = summarisableLayers(experiment.memory.graph());
    const std::unique_ptr<Engine> reference = experiment.engine(EngineKind::Reference);
    ChannelSummaries fast(layers, std::ssize(experiment.trials));
    ChannelSummaries plain(layers, std::ssize(experiment.trials));
    experiment.replayOn(*experiment.engine(EngineKind::Fast), &fast);
    const at::Tensor logits = experiment.replayOn(*reference, &plain).faulty;
    channels += fast.means().size(1);
    for (const auto [row, trial] : experiment.trials | std::views::enumerate) {
      if (layers.empty() || !(logits[row].abs().max().add(plain.peaks()[row].max()).item<double>() < 1e30))
        continue;
      const double slack = tolerance * plain.peaks()[row].max().item<double>();
      CHECK(fast.means()[row].allclose(plain.means()[row], 0, slack));
      CHECK(fast.peaks()[row].allclose(plain.peaks()[row], 0, slack));
      const auto checkLast = [&](ValueId value, const at::Tensor& tensor) {
        if (value != layers.back().value) return;
        const at::Tensor means = tensor.reshape({layers.back().channels(), -1}).mean(1);
        CHECK(plain.means()[row].slice(0, -means.numel()).allclose(means, 0, slack));
        CHECK(plain.peaks()[row][-1].allclose(tensor.abs().max(), 0, slack));
      };
      reference->trace(experiment.samples.narrow(0, trial.sample, 1),
                       experiment.faultSets[trial.faultSet].faults, trial.transients, checkLast, {});
    }
  }
  CHECK(channels > 500);
}

TEST_CASE("Both engines trace the same values, and dense faults need no fault-free activations") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Experiment experiment(seed, "q6.10", {true, true});
    experiment.drawFaults(1, 200);
    const FaultSet& faults = experiment.faultSets.front().faults;
    std::map<ValueId, at::Tensor> expected;
    const auto traceOn = [&](EngineKind kind, const Watch& watch) {
      return experiment.engine(kind)
          ->trace(experiment.samples, faults, {}, watch, {})
          .value_or(Replayed())
          .faulty;
    };
    const auto isClose = [](const at::Tensor& one, const at::Tensor& other) {
      return one.sub(other).abs().max().item<double>() <= tolerance * other.abs().max().item<double>();
    };
    const at::Tensor logits = traceOn(
        EngineKind::Reference, [&](ValueId value, const at::Tensor& tensor) { expected[value] = tensor; });
    CHECK(isClose(
        traceOn(EngineKind::Fast,
                [&](ValueId value, const at::Tensor& tensor) { CHECK(isClose(tensor, expected.at(value))); }),
        logits));

    const std::unique_ptr<Engine> engine = experiment.engine(EngineKind::Fast);
    const Injection prepared = engine->prepare(faults);
    const Trial trial{0, 3};
    const Replayed first = engine->replay(block, {&prepared, 1}, {&trial, 1}, {}).value_or(Replayed());
    const Replayed second = engine->replay(block, {&prepared, 1}, {&trial, 1}, {}).value_or(Replayed());
    CHECK(isClose(first.faulty[0], logits[3]));
    CHECK((second.faulty.equal(first.faulty) && second.faultFree.equal(first.faultFree)));
  }
}

TEST_CASE("Faults leave nothing behind, and a repeated call gives the same bits") {
  computeOnThisThread();
  for (const EngineKind kind : {EngineKind::Fast, EngineKind::Reference}) {
    Experiment experiment(3, "fp32");
    experiment.drawFaults(100, 1);
    experiment.drawFaults(10, 4);
    const at::Tensor before = run(experiment.memory.graph(), experiment.samples);
    const std::unique_ptr<Engine> engine = experiment.engine(kind);
    const Replayed first = experiment.replayOn(*engine);

    const std::stop_source stopped;
    stopped.request_stop();
    CHECK_FALSE(engine->replay(block, experiment.faultSets, experiment.trials, stopped.get_token()));
    const Replayed second = experiment.replayOn(*engine);
    CHECK(second.faultFree.equal(first.faultFree));
    CHECK(second.faulty.view(at::kInt).equal(first.faulty.view(at::kInt)));
    CHECK(run(experiment.memory.graph(), experiment.samples).equal(before));
  }
}

TEST_CASE("A change that a ReLU eats is masked, and a fused ReLU does not hide a NaN") {
  // Unit 0 of the first layer is dead. A huge weight of unit 1 gives Inf - Inf in the third layer.
  GraphBuilder builder({1, 2});
  Value value = builder.input();
  const std::vector<std::vector<float>> weights{
      {-1, -1, 0.5, 0.5}, {1, 8, 1, 4}, {1, -1, 1, -1}, {1, 0, 0, 2}};
  for (std::size_t layer = 0; layer < weights.size(); ++layer) {
    const at::Tensor matrix = at::tensor(weights[layer]).view({2, 2});
    if (layer > 0) value = builder.call("relu", {value});
    value = builder.call("linear", {value, builder.parameter(std::to_string(layer), matrix)});
  }
  const TargetMemory memory(std::move(builder).finish(value), {}, std::nullopt);
  const std::vector<Injection> faults{{{memory.targets()[0].flip(0, 22)}},
                                      {{memory.targets()[0].flip(2, 30)}}};
  const std::vector<Trial> trials{{0, 0}, {1, 0}};
  const auto ones = [&](Block) { return memory.graph().tensorOf(0).new_ones({1, 2}); };
  const auto replayed =
      makeEngine(memory.graph(), ones, {}, BlockUse::Once)->replay({0, 1}, faults, trials, {});
  CHECK(outcomesOf(replayed.value_or(Replayed()), trials).front() == Outcome::Masked);
  CHECK(replayed.value_or(Replayed()).faulty[1].isnan().all().item<bool>());
}

TEST_CASE("A network that is not finite without faults is refused") {
  Experiment experiment(1, "fp32");
  experiment.samples[2].fill_(std::numeric_limits<float>::quiet_NaN());
  CHECK_THROWS_AS(experiment.replayOn(*experiment.engine(EngineKind::Fast)), Error);
}

TEST_CASE("Blocks are kept within the memory budget") {
  const Graph graph = randomGraph(2);
  const Batching batching = batchingFor(graph);
  const auto passesFor = [&](std::int64_t memoryBytes, BlockUse use) {
    int computed = 0;
    const auto samples = [&](Block wanted) {
      return ++computed, at::randn(batchShape(wanted.count, graph.sampleShape()));
    };
    const auto engine = makeEngine(graph, samples, {.memoryBytes = memoryBytes}, use);
    for (std::int64_t visit = 0; visit < 12; ++visit)
      engine->replay({visit / 2 % 3 * batching.blockSamples, batching.blockSamples}, {}, {}, {});
    return computed;
  };
  CHECK(passesFor(1 << 30, BlockUse::Repeatedly) == 3);
  CHECK(passesFor(1 << 30, BlockUse::Once) == 6);
  CHECK(passesFor(1, BlockUse::Repeatedly) == 6);
  CHECK(affordableThreads(graph, {.threads = 8, .memoryBytes = 1}) == 1);
  CHECK(affordableThreads(graph, {.threads = 8}) == 8);
}

}  // namespace seula::test
