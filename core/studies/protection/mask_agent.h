#pragma once

#include <set>

#include "core/graph/trainer.h"
#include "core/studies/protection/protection_state.h"

namespace seula {

/// Gives a mask's score; nothing if stopped.
using MaskScorer = std::function<std::optional<MaskScore>(Word)>;

/// Whether `one` is the better answer: it meets the requirement with fewer bits, or comes nearer to it.
bool isBetter(Word one, const MaskScore& ofOne, Word other, const MaskScore& ofOther);

/// A deep Q-network that learns which bits of one layer to protect: Algorithm 1 of the bit-protection paper.
/// The state is the mask, an action toggles a bit, and an episode goes from no bit to a mask that meets the
/// requirement. All that it does follows from its seed and the scores.
class MaskAgent {
 public:
  /// What another layer's agent learnt, and how many bits this layer is expected to need.
  struct Transfer {
    NamedTensors parameters;
    int prior = 0;
  };
  /// `byHarm` has each of the layer's bit positions.
  MaskAgent(std::vector<int> byHarm, std::int64_t mostEpisodes, RandomStream random,
            const std::optional<Transfer>& transfer);

  /// False if stopped, after which the agent is of no use.
  bool runEpisode(const MaskScorer& scorer);
  const AgentRun& run() const { return run_; }
  NamedTensors parameters() const { return policy_.parameters(); }

 private:
  struct Transition {
    Word mask = 0;
    int action = 0;
    float reward = 0;
    bool ends = false;
  };

  int bits() const { return static_cast<int>(byHarm_.size()); }
  at::Tensor statesOf(std::span<const Word> masks) const;
  int greedyAction(Word mask) const;
  int actionAt(Word mask, int step);
  double rewardFor(Word mask, const MaskScore& score) const;
  std::optional<MaskScore> look(Word mask, const MaskScorer& scorer);
  void learn();
  bool checkPolicy(const MaskScorer& scorer);

  std::vector<int> byHarm_;
  std::int64_t mostEpisodes_;
  RandomStream random_;
  std::optional<int> prior_;
  Trainer policy_;
  Graph target_;
  std::vector<Transition> memory_;
  std::set<Word> seen_;
  MaskScore best_;             // of run_.mask
  std::size_t bestSince_ = 0;  // the episode
  int steadyEpisodes_ = 0;
  AgentRun run_;
};

}  // namespace seula
