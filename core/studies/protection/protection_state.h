#pragma once

#include <map>

#include "core/results/masks.h"
#include "core/studies/shared/answers.h"
#include "core/studies/shared/fault_space.h"
#include "core/studies/shared/json_state.h"

namespace seula {

/// How the network does on the search's images and draws, with faults in one layer behind a mask.
struct MaskScore {
  double accuracy = 0;
  double deviation = 0;  // over the draws
  double slack = 0;      // by how much it meets the stricter part of the requirement
  double seconds = 0;    // that scoring it took

  bool meets() const { return slack >= 0; }
};

struct Episode {
  double reward = 0;    // the sum
  double accuracy = 0;  // at its end
};

/// An agent's training on one layer.
struct AgentRun {
  std::vector<Episode> episodes;
  bool isDone = false;
  bool hasConverged = false;
  Word mask = 0;  // its policy's if it has converged, else the best that it saw
  std::int64_t masksScored = 0;
  double seconds = 0;  // as if no other run had scored any of them
};

/// A mask, and the mean divergence from the fault-free softmax that faults in its layer still cause.
struct Rung {
  Word mask = 0;
  double damage = 0;  // in nats
};

struct LayerState {
  enum class Optimum : std::uint8_t { NotWanted, Wanted, Found, TooManyMasks };

  std::uint32_t target = 0;
  std::vector<int> byHarm;   // bit positions: by how far a flip moves a value
  std::vector<int> byFlips;  // by how often the search's draws hit them
  std::vector<Rung> ladder;  // from no bit on, in the order of harm
  std::map<Word, MaskScore> scores;
  int prior = 0;  // protected bits
  AgentRun fresh;
  AgentRun transferred;
  Optimum optimum = Optimum::NotWanted;
  Word optimalMask = 0;  // the fewest bits that meet the requirement, or else the nearest to it

  const AgentRun& chosen() const { return transferred.isDone ? transferred : fresh; }
};

struct Scheme {
  enum class Use : std::uint8_t { Chosen, WholeWords, Front };

  std::string name;
  Use use = Use::Chosen;
  std::string code;
  std::vector<Word> masks;     // by layer
  std::int64_t checkBits = 0;  // for ideal protection, one for each protected bit
};

/// Draws on the held-out images.
struct Evaluation {
  static constexpr int everywhere = -1;

  std::size_t scheme = 0;
  int layer = everywhere;  // that has faults
  double ber = 0;
  std::int64_t plannedDraws = 0;
  std::int64_t samplesEach = 0;
  std::vector<Answers> draws;
};

struct ProtectionState {
  enum class Stage : std::uint8_t { Survey, FirstLayer, OtherLayers, Evaluation, Complete };

  Stage stage = Stage::Survey;
  std::vector<TargetInfo> targets;
  std::int64_t samples = 0;
  std::int64_t searchSamples = 0;
  std::int64_t saturated = 0;
  double searchAccuracy = 0;       // without faults
  std::vector<LayerState> layers;  // the targets that faults can hit
  std::size_t firstLayer = 0;      // from which the agent is transferred
  std::vector<Scheme> schemes;
  std::vector<Evaluation> evaluations;  // the first has no faults, and all held-out images

  const TargetInfo& targetOf(const LayerState& layer) const { return targets[layer.target]; }
  std::int64_t dataBits() const;
  /// On the held-out images; NaN until it is known.
  double faultFreeAccuracy() const;
  /// Without schemes.
  MaskChoice maskChoice() const;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MaskScore, accuracy, deviation, slack, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Episode, reward, accuracy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AgentRun, episodes, isDone, hasConverged, mask, masksScored, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rung, mask, damage)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LayerState, target, byHarm, byFlips, ladder, scores, prior, fresh,
                                   transferred, optimum, optimalMask)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scheme, name, use, code, masks, checkBits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Evaluation, scheme, layer, ber, plannedDraws, samplesEach, draws)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProtectionState, stage, targets, samples, searchSamples, saturated,
                                   searchAccuracy, layers, firstLayer, schemes, evaluations)

/// What the settings ask of a protection campaign.
struct ProtectionBrief {
  /// Throws if they do not fit each other.
  explicit ProtectionBrief(const Settings& settings);

  double requiredAccuracy(double faultFree) const { return accuracy.value_or(faultFree - loss); }

  double ber = 0;             // that the masks are for
  std::vector<double> rates;  // of the curves, rising; `ber` is among them
  QString code;
  bool wantsAgent = true;
  bool wantsBest = true;
  bool wantsFresh = true;  // agents for the other layers too
  bool wantsTransfer = true;
  std::optional<double> accuracy;
  double loss = 0;
  double deviation = 0;
};

}  // namespace seula
