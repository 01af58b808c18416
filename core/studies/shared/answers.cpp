#include "core/studies/shared/answers.h"

#include <bit>

namespace seula {

Answers& Answers::operator+=(const Answers& other) {
  trials += other.trials;
  correct += other.correct;
  topFive += other.topFive;
  failures += other.failures;
  nonFinite += other.nonFinite;
  bitsHit += other.bitsHit;
  correctWithoutFaults += other.correctWithoutFaults;
  return *this;
}

double Answers::accuracyScaledTo(double faultFree) const {
  if (correctWithoutFaults == 0) return faultFree;
  return std::min(1.0,
                  faultFree * (static_cast<double>(correct) / static_cast<double>(correctWithoutFaults)));
}

void to_json(nlohmann::json& json, const Answers& answers) {
  json = {answers.trials,
          answers.correct,
          answers.topFive,
          answers.failures,
          answers.nonFinite,
          answers.bitsHit,
          answers.correctWithoutFaults};
}
void from_json(const nlohmann::json& json, Answers& answers) {
  answers = {json.at(0), json.at(1), json.at(2), json.at(3), json.at(4), json.at(5), json.at(6)};
}

Estimate meanShare(std::span<const Answers> draws, const std::function<double(const Answers&)>& shareOf,
                   std::int64_t samples, double confidence) {
  std::vector<Share> shares;
  for (const Answers& draw : draws) {
    if (draw.trials > 0)
      shares.push_back({shareOf(draw), static_cast<double>(draw.trials) / static_cast<double>(samples)});
  }
  return meanOfShares(shares, confidence);
}

Answers Answer::counted(const Dataset& data) const {
  Answers counts{
      .trials = 1, .failures = isFailure(outcome) ? 1 : 0, .nonFinite = isNonFinite(outcome) ? 1 : 0};
  const std::int64_t label = data.label(sample).value_or(top1(faultFree));
  counts.correctWithoutFaults = std::cmp_equal(top1(faultFree), label) ? 1 : 0;
  if (isNonFinite(outcome)) return counts;
  // Of equal logits the first wins, as in top1().
  const float own = faulty[label];
  const std::int64_t ahead = std::ranges::count_if(faulty, [own](float other) { return other > own; }) +
                             std::ranges::count(faulty.first(label), own);
  counts.correct = ahead == 0 ? 1 : 0;
  counts.topFive = ahead < 5 ? 1 : 0;
  return counts;
}

std::vector<Trial> everyTrial(std::size_t faultSets, Block block) {
  std::vector<Trial> trials;
  for (std::uint32_t faultSet = 0; faultSet < faultSets; ++faultSet) {
    for (std::uint32_t sample = 0; std::cmp_less(sample, block.count); ++sample)
      trials.push_back({faultSet, sample});
  }
  return trials;
}

std::vector<Answer> answersOf(const Replayed& replayed, std::span<const Trial> trials, Block block) {
  const std::vector<Outcome> outcomes = outcomesOf(replayed, trials);
  std::vector<Answer> answers;
  answers.reserve(trials.size());
  for (const auto [row, trial] : trials | std::views::enumerate) {
    answers.push_back({block.first + trial.sample, logitsAt(replayed.faultFree, trial.sample),
                       logitsAt(replayed.faulty, row), outcomes[row]});
  }
  return answers;
}

const Injection& SharedInjection::get(const Workload& workload,
                                      const std::function<std::vector<Upset>()>& draw) const {
  std::call_once(once_, [&] {
    const std::vector<Upset> upsets = draw();
    bitsHit_ = bitsHitBy(upsets);
    injection_ = workload.engine().prepare(workload.memory().lastingFaults(upsets));
  });
  return injection_;
}

std::int64_t bitsHitBy(std::span<const Upset> upsets) {
  std::int64_t bits = 0;
  for (const Upset& upset : upsets) bits += std::max(1, std::popcount(upset.bitsHit()));
  return bits;
}

}  // namespace seula
