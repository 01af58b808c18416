#include "core/studies/near_threshold/tuning.h"

#include "core/faults/random.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::size_t mostLevels = 3;
constexpr std::size_t dimensions = mostLevels + 5;
constexpr std::int64_t leastSamples = 20;
constexpr std::int64_t mostValidationSamples = 1000;
constexpr std::int64_t calibrationSamples = 128;
constexpr std::uint64_t tuningChip = 1'000'000;  // beyond those of any sweep
constexpr double trainingPerMac = 0.6;           // an epoch's time, as operations of the array

AutoencoderDesign designAt(const Position& position) {
  const auto between = [&](std::size_t axis, double least, double most) {
    return least * std::pow(most / least, (position[axis] + 1) / 2);
  };
  AutoencoderDesign design{
      {}, between(0, 0.01, 0.5), between(1, 0.001, 10), between(2, 1e-7, 1e-3), between(3, 0.0005, 0.05)};
  const auto levels = std::min(mostLevels, 1 + static_cast<std::size_t>(mostLevels * (position[4] + 1) / 2));
  for (std::size_t level = 0; level < levels; ++level)
    design.widths.push_back(std::lround(between(5 + level, 16, 512)));
  return design;
}

double costOf(const AutoencoderTraining::Course& course, double macs) {
  return trainingPerMac * macs *
         static_cast<double>(course.samples.numel() * (3 * course.pretrainingEpochs + course.epochs));
}

}  // namespace

std::vector<Key> tuningKeys() {
  using Type = Key::Type;
  return {frequencyKey("tuning.frequency", Type::Number, 2),
          {.name = "tuning.mitigation", .fallback = "te-drop", .choices = mitigationNames},
          {.name = "tuning.energy_weight", .type = Type::Number, .fallback = 0.02, .least = 0, .most = 100},
          {.name = "tuning.agents", .type = Type::Integer, .fallback = 6, .least = 2, .most = 100},
          {.name = "tuning.iterations", .type = Type::Integer, .fallback = 6, .least = 1, .most = 500},
          {.name = "tuning.samples", .type = Type::Integer, .fallback = 4000, .least = 10},
          {.name = "tuning.epochs", .type = Type::Integer, .fallback = 10, .least = 1, .most = 1000},
          holdoutKey()};
}

Tuning::Tuning(const Settings& settings, const Hardware& hardware, InputLedger& ledger)
    : settings_(settings),
      hardware_(hardware),
      point_(NearThresholdBrief(settings).tunedFor),
      setup_(settings, "autoencoder", ledger),
      scaling_(scalingOf(setup_)),
      validation_(setup_.training.slice(0, 0, std::min(mostValidationSamples, setup_.training.numel() / 4))),
      fullCourse_{.samples = setup_.training,
                  .seed = static_cast<std::uint64_t>(settings.integer("seed")),
                  .epochs = settings.integer("tuning.epochs")} {
  if (setup_.training.numel() < leastSamples)
    fail(Text::tr("%1: Tuning needs %2 samples at least, beside the held-out ones."),
         settings.text("data.path"), leastSamples);
  const at::Tensor others = setup_.training.slice(0, validation_.numel());
  shortCourse_ = {others.slice(0, 0, settings.integer("tuning.samples")), fullCourse_.seed, 1,
                  divideUp(fullCourse_.epochs, 3)};
}

TuningState Tuning::start() const {
  return {.predators = Predators(settings_.integer("tuning.agents"), dimensions,
                                 settings_.integer("tuning.iterations"), fullCourse_.seed),
          .validationSamples = validation_.numel()};
}

std::vector<TriedDesign> Tuning::proposals(const TuningState& state) const {
  std::vector<TriedDesign> candidates;
  if (state.predators.step == 0)
    candidates.push_back({.design = {.learningRate = usualLearningRate(setup_, scaling_)}});
  RandomStream random(fullCourse_.seed, RandomStream::Purpose::RandomSearch, state.predators.step);
  for (const Position& position : state.predators.propose()) {
    candidates.push_back({Origin::Random, designAt(randomPosition(dimensions, random))});
    candidates.push_back({Origin::Predators, designAt(position)});
  }
  return candidates;
}

std::optional<TriedDesign> Tuning::tried(TriedDesign candidate, std::stop_token stop) const {
  const std::optional<Graph> graph =
      AutoencoderTraining(setup_, scaling_, candidate.design, shortCourse_).run(stop);
  if (!graph) return std::nullopt;
  const Exam exam{setup_.data, validation_, setup_.data.labels().index_select(0, validation_)};
  const std::optional<Hardware::Outcome> outcome =
      hardware_.run(onArray(*graph), exam, point_, tuningChip, stop);
  if (!outcome) return std::nullopt;
  const auto samples = static_cast<double>(outcome->run.samples);
  candidate.error = 1 - static_cast<double>(outcome->run.correct) / samples;
  candidate.energy = outcome->run.energy.total / samples;
  return candidate;
}

void Tuning::absorb(TuningState& state, TriedDesign candidate) const {
  TriedDesign& added = state.candidates.emplace_back(std::move(candidate));
  added.score =
      added.error + settings_.number("tuning.energy_weight") * added.energy / state.candidates.front().energy;
}

void Tuning::closeRound(TuningState& state) {
  std::vector<double> scores;
  for (const TriedDesign& candidate : state.candidates) {
    if (candidate.origin == Origin::Predators) scores.push_back(candidate.score);
  }
  state.predators.accept(std::span(scores).last(state.predators.prey.size()));
}

std::optional<Graph> Tuning::train(const AutoencoderDesign& design, std::stop_token stop) const {
  return AutoencoderTraining(setup_, scaling_, design, fullCourse_).run(stop);
}

ArrayNetwork Tuning::onArray(const Graph& graph) const {
  return {graph, setup_.data.batch(shortCourse_.samples.slice(0, 0, calibrationSamples))};
}

std::int64_t Tuning::candidateCount() const {
  return 1 + 2 * settings_.integer("tuning.agents") * (1 + 2 * settings_.integer("tuning.iterations"));
}

double Tuning::usualMacs() const {
  const Shape widths = AutoencoderDesign().widths;
  return static_cast<double>((elementCount(setup_.sampleShape) + widths.back()) * widths.front());
}

double Tuning::candidateCost() const { return costOf(shortCourse_, usualMacs()); }
double Tuning::trainingCost() const { return costOf(fullCourse_, usualMacs()); }

}  // namespace seula
