#pragma once

#include "core/programs/regression_tree.h"
#include "core/studies/shared/json_state.h"

namespace seula {

inline const QStringList methodNames{"forest", "cart", "genetic", "random", "measured", "chains", "refined"};
inline const QStringList predictorNames{"forest", "cart", "execution-count", "constant"};

/// A hardened program, or the original one.
struct Variant {
  std::string method;  // empty for the original
  double budget = 0;
  Hardening plan;
  std::int64_t plannedRuns = 0;  // that it should add
  double choosingSeconds = 0;
  std::int64_t countedRuns = 0;  // as in Profile; 0 until it has run
  std::int64_t siteRuns = 0;
  OutcomeCounts outcomes;  // of faults anywhere in it
  double runSeconds = 0;

  /// "forest-0.2"
  QString name() const;
};

struct SourceFile {
  std::string name;  // as InstructionFacts::file has it
  std::string text;
};

struct InstructionsState {
  enum class Stage : std::uint8_t { Measure, Refine, Choose, Cover, Time, Complete };

  Stage stage = Stage::Measure;
  std::vector<SourceFile> sources;
  std::string sourceHash;
  Profile profile;
  std::vector<std::vector<double>> predictions;  // by predictor and instruction
  FeatureWeights importance{};
  FeatureWeights chiSquares{};
  bool isKnownToForest = false;
  std::vector<OutcomeCounts> measured;  // by instruction
  std::vector<OutcomeCounts> refining;
  std::vector<Variant> variants;  // the original first
  double preparingSeconds = 0;    // compiling, profiling and predicting
  double measuringSeconds = 0;    // summed over the cores
  double refiningSeconds = 0;

  /// The forest's prediction, moved by the few injections.
  double refined(int instruction) const;
  /// The plan of Seula's best method, at the largest budget. Null if there is none.
  const Variant* leading() const;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Profile, instructions, runs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Variant, method, budget, plan, plannedRuns, choosingSeconds, countedRuns,
                                   siteRuns, outcomes, runSeconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceFile, name, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InstructionsState, stage, sources, sourceHash, profile, predictions,
                                   importance, chiSquares, isKnownToForest, measured, refining, variants,
                                   preparingSeconds, measuringSeconds, refiningSeconds)

}  // namespace seula
