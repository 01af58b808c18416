#pragma once

#include "core/programs/subject.h"

namespace seula {

/// The dynamic instructions that protection adds to a program.
class GuardCosts {
 public:
  explicit GuardCosts(const Profile& profile);

  const Profile& profile() const { return profile_; }
  const std::vector<int>& usersOf(int instruction) const { return users_[instruction]; }
  /// A phi can be, and is worth nothing on its own.
  bool canBeGuarded(int instruction) const {
    return profile_.instructions[instruction].safeguard != Safeguard::None;
  }

  /// With a check of its own.
  std::int64_t alone(int instruction) const;
  /// Its part where checks are shared, and a result is compared only if it leaves the guarded instructions.
  std::int64_t among(int instruction, const std::vector<bool>& guarded) const;

  Hardening planOf(const std::vector<bool>& guarded, bool sharesChecks) const;
  std::int64_t costOf(const Hardening& plan) const;

 private:
  /// The runs of the unguarded users; nothing if one is a phi, before which no check can stand.
  std::optional<std::int64_t> leavingRuns(int instruction, const std::vector<bool>& guarded) const;
  bool hasCopy(int instruction) const;
  std::int64_t withoutCheck(int instruction) const;

  const Profile& profile_;
  std::vector<std::vector<int>> users_;
};

}  // namespace seula
