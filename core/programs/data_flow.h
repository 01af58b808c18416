#pragma once

#include "core/programs/subject.h"

namespace seula {

/// Where the results of a program's executed instructions go: to their users, through calls and returns, and
/// from stores to the loads that may read them.
class DataFlow {
 public:
  /// What a value is to the instruction that gets it.
  enum class Role : std::uint8_t {
    Data,
    Compared,
    Address,
    Stored,
    Condition,
    LoopExit,
    Output,
    Passed,
    Logic,
    SubWord
  };
  static constexpr int far = 12;

  explicit DataFlow(const Profile& profile);

  struct Edge {
    int to = 0;
    Role role = Role::Data;
  };
  /// To the instructions that get its result in a register.
  const std::vector<Edge>& edgesOf(int instruction) const { return edges_[instruction]; }

  /// All that a result reaches in fewer than `far` steps without going through memory, 256 at most.
  struct Reach {
    std::array<int, 10> distances{};  // to the nearest use, by Role
    int instructions = 0;
    int masking = 0;  // of them: comparisons, logic and sub-word operations
    int narrowest = 0;
    bool returnsToItself = false;
  };
  const Reach& reachOf(int instruction) const { return reaches_[instruction]; }

  /// A rough guess from rules of thumb, which the forest may use or not: that a wrong result, or a branch's
  /// wrong way, gets to the output.
  double passesOn(int instruction) const { return passes_[instruction]; }
  /// The share of a branch's runs that take its rarer way.
  double rarerWayOf(int branch) const { return rarerWays_[branch]; }
  /// How often its memory is read for each time it is written.
  double readsPerWrite(int instruction) const;

 private:
  Role roleOf(int source, int user) const;
  Reach explore(int start) const;
  std::vector<int> effectsOf(int branch) const;
  void propagate();
  void raise(int source, const std::vector<int>& beyond, double& ofObject);
  void countWays();
  double passingThrough(const Edge& edge) const;

  const Profile& profile_;
  std::vector<std::vector<Edge>> edges_;
  std::vector<Reach> reaches_;
  std::vector<double> passes_;
  std::vector<double> rarerWays_;
  std::map<int, std::pair<double, double>> traffic_;  // by object: its loads and stores
};

bool isLogic(const InstructionFacts& facts);
bool isMinOrMax(const InstructionFacts& facts);
bool isSubWord(const InstructionFacts& facts);

}  // namespace seula
