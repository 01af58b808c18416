#pragma once

#include "core/programs/outputs.h"

namespace seula {

class RandomStream;

/// A program's instructions, with how often each runs without faults.
struct Profile {
  std::vector<InstructionFacts> instructions;
  std::vector<std::int64_t> runs;

  int size() const { return static_cast<int>(instructions.size()); }
  /// Whether a fault can hit it.
  bool isSite(int instruction) const { return runs[instruction] > 0 && instructions[instruction].bits > 0; }
  /// The dynamic instructions: all that count, and those that a fault can hit.
  std::int64_t countedRuns() const;
  std::int64_t siteRuns() const;
  /// For each instruction, those that use its result, once each.
  std::vector<std::vector<int>> users() const;
};

/// By RunOutcome.
struct OutcomeCounts {
  std::array<std::int64_t, 5> counts{};

  std::int64_t& operator[](RunOutcome outcome) { return counts.at(std::to_underlying(outcome)); }
  std::int64_t sdc() const { return counts[std::to_underlying(RunOutcome::Sdc)]; }
  std::int64_t trials() const;
  /// NaN without trials.
  double sdcRate() const { return static_cast<double>(sdc()) / static_cast<double>(trials()); }
  OutcomeCounts& operator+=(const OutcomeCounts& other);
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OutcomeCounts, counts)

/// An instrumented program that has run without faults. Safe to use from several threads.
class Subject {
 public:
  /// Throws if that run does not end well, or writes nothing to compare.
  Subject(const QByteArray& program, const ProgramSetup& setup, OutputRule rule);

  const Profile& profile() const { return profile_; }
  const ProgramRun& faultFree() const { return faultFree_; }
  /// Whether another fault-free run had the same outputs, within the tolerance.
  bool agreesWith(const ProgramRun& run) const { return rule_.judge(faultFree_, run) == RunOutcome::Benign; }
  /// Throws if more runs give other outputs or take other ways.
  void checkRepeatable() const;

  /// In any of the instruction's runs, and any bit of its operands.
  OperandFault faultIn(int instruction, RandomStream& random) const;
  /// In any dynamic instruction that a fault can hit.
  OperandFault anyFault(RandomStream& random) const;
  /// By instruction. Nothing if stopped.
  std::optional<std::map<int, OutcomeCounts>> inject(std::vector<OperandFault> faults,
                                                     std::stop_token stop = {}) const;

 private:
  Profile profile_;
  OutputRule rule_;
  Executable executable_;
  ProgramRun faultFree_;
  JobHeader limits_;
  std::vector<std::int64_t> siteRunsUpTo_;  // by instruction, itself included
};

}  // namespace seula
