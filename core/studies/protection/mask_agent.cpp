#include "core/studies/protection/mask_agent.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/smooth_l1_loss.h>
#include <ATen/ops/stack.h>

#include <QElapsedTimer>
#include <bit>

#include "core/engine/index_tensor.h"
#include "core/graph/architectures.h"

namespace seula {
namespace {

// The paper's text has lost its values; these are ours.
constexpr double discount = 0.9;
constexpr double learningRate = 0.001;
constexpr double targetRate = 0.05;  // how far the target network follows at each update
constexpr std::size_t batchSize = 32;
constexpr int updatesPerStep = 4;
constexpr double stepCost = 0.1;
constexpr double shortfallScale = 0.05;  // the shortfall that costs half of the most
constexpr double bitCost = 0.2;          // of the whole word
constexpr double priorWeight = 0.02;
constexpr double firstGreed = 0.4;  // the paper's epsilon, which rises with each episode
constexpr double lastGreed = 0.95;
constexpr double greedPerEpisode = 0.015;

constexpr int steadyEnough = 10;      // episodes after which the policy gave the best mask known
constexpr std::size_t patience = 25;  // episodes without coming nearer to a requirement that is still unmet
constexpr int widestExplored = 8;     // bits: chance finds no good mask in a wider word
constexpr std::size_t mostMasks = 1 << widestExplored;

/// A target is a row of the action and its value.
at::Tensor lossOf(const at::Tensor& values, const at::Tensor& targets) {
  return at::smooth_l1_loss(values.gather(1, targets.narrow(1, 0, 1).to(at::kLong)), targets.narrow(1, 1, 1),
                            at::Reduction::Sum);
}

Graph qNetwork(int bits, const ParameterSource& source) {
  return buildPerceptron(bits, {64, 128, 128, bits}, "leaky_relu", source);
}

ParameterSource copiesOf(NamedTensors parameters) {
  return [parameters = std::move(parameters)](const std::string& name, const Shape&) {
    return parameters.at(name).clone();
  };
}

}  // namespace

bool isBetter(Word one, const MaskScore& ofOne, Word other, const MaskScore& ofOther) {
  if (ofOne.meets() && ofOther.meets() && std::popcount(one) != std::popcount(other))
    return std::popcount(one) < std::popcount(other);
  return ofOne.slack > ofOther.slack;
}

MaskAgent::MaskAgent(std::vector<int> byHarm, std::int64_t mostEpisodes, RandomStream random,
                     const std::optional<Transfer>& transfer)
    : byHarm_(std::move(byHarm)),
      mostEpisodes_(mostEpisodes),
      random_(random),
      prior_(transfer.transform([](const Transfer& given) { return given.prior; })),
      policy_(qNetwork(bits(), transfer ? copiesOf(transfer->parameters)
                                        : randomParameters(random_.below(std::int64_t{1} << 32),
                                                           Initialisation::Glorot)),
              1, Optimiser::Adam, {.loss = lossOf, .parts = 1}),
      target_(qNetwork(bits(), copiesOf(policy_.parameters()))) {}

at::Tensor MaskAgent::statesOf(std::span<const Word> masks) const {
  const auto cells = std::views::cartesian_product(masks, std::views::iota(0, bits()));
  return tensorFrom<float>(
             cells, [](const auto& cell) { return std::get<0>(cell) >> std::get<1>(cell) & 1; }, at::kCPU)
      .view({-1, bits()});
}

int MaskAgent::greedyAction(Word mask) const {
  return seula::run(policy_.graph(), statesOf({&mask, 1})).argmax().item<int>();
}

int MaskAgent::actionAt(Word mask, int step) {
  const bool isWide = bits() > widestExplored;
  if (isWide && run_.episodes.empty()) return byHarm_[step];  // one episode shows it the way
  const double greed =
      std::min(lastGreed, firstGreed + greedPerEpisode * static_cast<double>(run_.episodes.size()));
  // The longer episodes of a wide word get no more random actions than a narrow one's.
  const double chance = (1 - greed) * (isWide ? double{widestExplored} / (2 * bits()) : 1);
  return random_.uniform() < chance ? static_cast<int>(random_.below(bits())) : greedyAction(mask);
}

double MaskAgent::rewardFor(Word mask, const MaskScore& score) const {
  const double performance = score.meets() ? 1 : score.slack / (shortfallScale - score.slack) - stepCost;
  const double protectedBits = std::popcount(mask);
  const double shaping = prior_ ? priorWeight * widestExplored * (*prior_ - protectedBits) / bits() : 0;
  return performance - bitCost * protectedBits / bits() + shaping;
}

std::optional<MaskScore> MaskAgent::look(Word mask, const MaskScorer& scorer) {
  const std::optional<MaskScore> score = scorer(mask);
  if (!score || !seen_.insert(mask).second) return score;
  run_.masksScored = std::ssize(seen_);
  run_.seconds += score->seconds;
  if (seen_.size() == 1 || isBetter(mask, *score, run_.mask, best_)) {
    run_.mask = mask;
    best_ = *score;
    bestSince_ = run_.episodes.size();
  }
  return score;
}

void MaskAgent::learn() {
  QElapsedTimer clock;
  clock.start();
  for (int update = 0; update < updatesPerStep; ++update) {
    std::vector<Transition> batch;
    std::vector<Word> before;
    std::vector<Word> after;
    while (batch.size() < batchSize) {
      const Transition& taken = batch.emplace_back(memory_[random_.below(std::ssize(memory_))]);
      before.push_back(taken.mask);
      after.push_back(taken.mask ^ Word{1} << taken.action);
    }
    const auto column = [&](auto member) { return tensorFrom<float>(batch, member, at::kCPU); };
    const at::Tensor later = seula::run(target_, statesOf(after)).amax(1) * (1 - column(&Transition::ends));
    policy_.step(
        statesOf(before),
        at::stack({column(&Transition::action), column(&Transition::reward).add(later, discount)}, 1),
        learningRate);
    for (std::size_t parameter = 0; parameter < target_.parameters.size(); ++parameter)
      target_.tensorOf(parameter).lerp_(policy_.graph().tensorOf(parameter), targetRate);
  }
  run_.seconds += 1e-9 * static_cast<double>(clock.nsecsElapsed());
}

// Follows the policy without chance, until it meets the requirement or goes in a circle.
bool MaskAgent::checkPolicy(const MaskScorer& scorer) {
  Word mask = 0;
  bool meets = false;
  for (std::set<Word> visited; !meets && std::ssize(visited) < bits() && visited.insert(mask).second;) {
    mask ^= Word{1} << greedyAction(mask);
    const std::optional<MaskScore> score = look(mask, scorer);
    if (!score) return false;
    meets = score->meets();
  }
  steadyEpisodes_ = meets && std::popcount(mask) == std::popcount(run_.mask) ? steadyEpisodes_ + 1 : 0;
  run_.hasConverged = steadyEpisodes_ == steadyEnough;
  if (run_.hasConverged) run_.mask = mask;
  return true;
}

bool MaskAgent::runEpisode(const MaskScorer& scorer) {
  std::optional<MaskScore> score = look(0, scorer);
  if (!score) return false;
  if (score->meets()) return run_.isDone = run_.hasConverged = true;
  Episode episode;
  Word mask = 0;
  const int steps = bits() > widestExplored ? bits() : 2 * bits();
  for (int step = 0; step < steps && !score->meets(); ++step) {
    const int action = actionAt(mask, step);
    const Word before = std::exchange(mask, mask ^ Word{1} << action);
    score = look(mask, scorer);
    if (!score) return false;
    memory_.push_back({before, action, static_cast<float>(rewardFor(mask, *score)), score->meets()});
    episode = {episode.reward + memory_.back().reward, score->accuracy};
    learn();
  }
  run_.episodes.push_back(episode);
  if (!checkPolicy(scorer)) return false;
  const bool isHopeless = !best_.meets() && run_.episodes.size() > bestSince_ + patience;
  run_.isDone = run_.hasConverged || isHopeless || std::ssize(run_.episodes) == mostEpisodes_ ||
                seen_.size() > mostMasks;
  return true;
}

}  // namespace seula
