#include "core/studies/protection/layer_search.h"

#include <QElapsedTimer>
#include <bit>

#include "core/studies/shared/protection_keys.h"

namespace seula {
namespace {

constexpr std::int64_t ladderDraws = 32;  // many, on few images each, since a small layer's draws differ much
constexpr std::int64_t ladderSamples = 32;
constexpr double mostDivergence = 20;  // nats; a lost sample counts no more than this
constexpr double harmless = 1e-5;
constexpr std::size_t mostExhaustiveMasks = 1024;

/// Kullback and Leibler's, of the faulty softmax from the fault-free one. Small ones add up over the layers.
double divergenceOf(const Answer& answer) {
  if (isNonFinite(answer.outcome)) return mostDivergence;
  const auto logOfSum = [](std::span<const float> logits) {
    const double top = std::ranges::max(logits);
    return top + std::log(std::transform_reduce(logits.begin(), logits.end(), 0.0, std::plus{},
                                                [top](double logit) { return std::exp(logit - top); }));
  };
  const double before = logOfSum(answer.faultFree);
  const double after = logOfSum(answer.faulty);
  double divergence = 0;
  for (const auto [faultFree, faulty] : std::views::zip(answer.faultFree, answer.faulty))
    divergence += std::exp(faultFree - before) * (faultFree - before - (faulty - after));
  return std::clamp(divergence, 0.0, mostDivergence);
}

std::vector<int> fallingOrder(const std::vector<double>& byBit) {
  std::vector<int> order = positionsOf(lowBits(static_cast<int>(byBit.size())));
  std::ranges::sort(order, std::greater{}, [&](int bit) { return std::pair(byBit[bit], bit); });
  return order;
}

/// By the sum of squares of what a flip does to some of the values.
std::vector<int> bitsByHarm(const StoredTensor& tensor) {
  constexpr std::int64_t mostValues = 4096;
  std::vector<double> harm(tensor.format().bits());
  for (std::int64_t element = 0; element < tensor.words();
       element += divideUp(tensor.words(), mostValues) | 1) {
    for (const auto [bit, sum] : harm | std::views::enumerate) {
      const Fault fault = tensor.flip(element, static_cast<int>(bit));
      const double change = double{fault.value} - tensor.decode(element, fault.before);
      sum += std::isfinite(change) ? change * change : 1e80;
    }
  }
  return fallingOrder(harm);
}

/// The next larger number with as many bits set.
std::uint64_t nextOfItsSize(std::uint64_t mask) {
  const std::uint64_t carried = mask + (mask & -mask);
  return carried | (mask ^ carried) >> (std::countr_zero(mask) + 2);
}

}  // namespace

std::int64_t searchDrawsOf(const Settings& settings, const Graph& graph) {
  return settings.find<std::int64_t>("study.search_draws")
      .value_or(std::llround(std::clamp(1.6e8 / graph.macsPerSample(), 4.0, 16.0)));
}

LayerSearch::LayerSearch(const Settings& settings, const ProvingGround& ground, std::uint32_t target)
    : settings_(settings),
      brief_(settings),
      ground_(ground),
      target_(target),
      draws_(searchDrawsOf(settings, ground.workload().graph())) {}

ProvingGround::Draws LayerSearch::drawsWith(Word mask, std::int64_t count, std::int64_t samplesEach) const {
  std::vector<Word> masks(ground_.workload().memory().targets().size());
  masks[target_] = mask;
  return {codingOf(settings_, brief_.code), masks, target_, brief_.ber, false, 0, count, samplesEach};
}

std::optional<MaskScore> LayerSearch::scoreOf(LayerState& layer, Word mask, std::stop_token stop) {
  if (layer.scores.contains(mask)) return layer.scores[mask];
  QElapsedTimer clock;
  clock.start();
  const auto samples = static_cast<double>(ground_.searchSamples());
  const auto draws = static_cast<double>(draws_);
  std::vector<double> byDraw(draws_);
  std::unordered_map<std::int64_t, double> lostBySample;
  Answers sum;
  const auto count = [&](std::int64_t draw, const Answer& answer) {
    const Answers counts = answer.counted(ground_.workload().data());
    sum += counts;
    byDraw[draw] += static_cast<double>(counts.correct) / samples;
    lostBySample[answer.sample] += static_cast<double>(counts.correctWithoutFaults - counts.correct) / draws;
  };
  if (!ground_.run(drawsWith(mask, draws_, ground_.searchSamples()), count, stop)) return std::nullopt;
  faultFree_ = sum.share(&Answers::correctWithoutFaults);
  MaskScore score{sum.accuracy(), sampleDeviation(byDraw)};
  // Two standard errors to spare, so that the mask also holds on other images and draws.
  const double doubt =
      2 * std::hypot(score.deviation / std::sqrt(draws),
                     sampleDeviation(lostBySample | std::views::values | std::ranges::to<std::vector>()) /
                         std::sqrt(samples));
  score.slack = 1e-12 + std::min(score.accuracy - doubt - brief_.requiredAccuracy(faultFree_),
                                 brief_.deviation - score.deviation);
  score.seconds = 1e-9 * static_cast<double>(clock.nsecsElapsed());
  return layer.scores[mask] = score;
}

std::optional<double> LayerSearch::damageOf(Word mask, std::stop_token stop) const {
  double sum = 0;
  double trials = 0;
  const auto add = [&](std::int64_t /*draw*/, const Answer& answer) {
    sum += divergenceOf(answer);
    ++trials;
  };
  if (!ground_.run(drawsWith(mask, ladderDraws, ladderSamples), add, stop)) return std::nullopt;
  return sum / trials;
}

std::optional<double> LayerSearch::survey(LayerState& layer, std::stop_token stop) {
  const StoredTensor& tensor = ground_.workload().memory().targets()[target_];
  layer.byHarm = bitsByHarm(tensor);
  std::vector<double> flips(tensor.format().bits());
  for (std::int64_t draw = 0; draw < draws_; ++draw) {
    for (const Upset& upset : ground_.searchUpsets(target_, brief_.ber, draw)) {
      for (Word hit = upset.bitsHit(); hit != 0; hit &= hit - 1) ++flips[std::countr_zero(hit)];
    }
  }
  layer.byFlips = fallingOrder(flips);
  if (!scoreOf(layer, 0, stop)) return std::nullopt;

  Word mask = 0;
  for (std::size_t rung = 0; brief_.wantsBest && rung <= layer.byHarm.size(); ++rung) {
    if (rung > 0) mask |= Word{1} << layer.byHarm[rung - 1];
    const std::optional<double> damage = damageOf(mask, stop);
    if (!damage) return std::nullopt;
    layer.ladder.push_back({mask, *damage});
    if (*damage < harmless) break;
  }
  return faultFree_;
}

bool LayerSearch::train(LayerState& layer, const std::optional<MaskAgent::Transfer>& transfer,
                        std::size_t masks, std::stop_token stop) {
  constexpr std::size_t mostEpisodes = 50;  // at once
  const std::uint64_t kind = transfer ? 1 : 0;
  std::unique_ptr<MaskAgent>& agent = agents_.at(kind);
  if (!agent) {
    agent = std::make_unique<MaskAgent>(layer.byHarm, settings_.integer("study.episodes"),
                                        RandomStream(settings_.integer("seed"), RandomStream::Purpose::Agent,
                                                     std::uint64_t{2} * target_ + kind),
                                        transfer);
  }
  AgentRun& stored = transfer ? layer.transferred : layer.fresh;
  const std::size_t enoughScores = layer.scores.size() + masks;
  const std::size_t enoughEpisodes = stored.episodes.size() + mostEpisodes;
  while (!agent->run().isDone && layer.scores.size() < enoughScores &&
         agent->run().episodes.size() < enoughEpisodes) {
    if (stop.stop_requested() || !agent->runEpisode([&](Word mask) { return scoreOf(layer, mask, stop); }))
      return false;
  }
  stored = agent->run();
  return true;
}

NamedTensors LayerSearch::knowledge(LayerState layer) {
  train(layer, std::nullopt, 1, {});  // it is done, so this scores nothing new
  return agents_[0]->parameters();
}

bool LayerSearch::searchExhaustively(LayerState& layer, std::size_t masks, std::stop_token stop) {
  const std::size_t enoughScores = layer.scores.size() + masks;
  const std::uint64_t end = std::uint64_t{1} << layer.byHarm.size();
  Word best = 0;
  std::size_t tried = 1;
  for (std::uint64_t first = 1; first < end && !layer.scores[best].meets(); first = 2 * first + 1) {
    std::vector<Word> ofSize;
    for (std::uint64_t mask = first; mask < end && tried++ < mostExhaustiveMasks; mask = nextOfItsSize(mask))
      ofSize.push_back(mask);
    if (tried > mostExhaustiveMasks) {
      layer.optimum = LayerState::Optimum::TooManyMasks;
      return true;
    }
    for (const Word mask : ofSize) {
      if (layer.scores.size() == enoughScores) return true;
      const std::optional<MaskScore> score = scoreOf(layer, mask, stop);
      if (!score) return false;
      if (isBetter(mask, *score, best, layer.scores[best])) best = mask;
    }
  }
  layer.optimum = LayerState::Optimum::Found;
  layer.optimalMask = best;
  return true;
}

}  // namespace seula
