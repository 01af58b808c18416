#include "core/programs/guard_costs.h"

namespace seula {
namespace {

constexpr std::int64_t checkCost = 2;  // a comparison and a branch

}  // namespace

GuardCosts::GuardCosts(const Profile& profile) : profile_(profile), users_(profile.users()) {}

bool GuardCosts::hasCopy(int instruction) const {
  const Safeguard safeguard = profile_.instructions[instruction].safeguard;
  return safeguard == Safeguard::Copy || safeguard == Safeguard::Carry;
}

std::int64_t GuardCosts::withoutCheck(int instruction) const {
  constexpr std::array bySafeguard{0, 1, 1, 6, 0};
  return bySafeguard.at(std::to_underlying(profile_.instructions[instruction].safeguard)) *
         profile_.runs[instruction];
}

std::int64_t GuardCosts::alone(int instruction) const {
  return withoutCheck(instruction) + (hasCopy(instruction) ? checkCost * profile_.runs[instruction] : 0);
}

std::optional<std::int64_t> GuardCosts::leavingRuns(int instruction, const std::vector<bool>& guarded) const {
  std::int64_t runs = 0;
  for (const int user : users_[instruction]) {
    if (guarded[user]) continue;
    if (profile_.instructions[user].opcode == "phi") return std::nullopt;
    runs += profile_.runs[user];
  }
  return runs;
}

std::int64_t GuardCosts::among(int instruction, const std::vector<bool>& guarded) const {
  if (!guarded[instruction]) return 0;
  const std::int64_t runs = profile_.runs[instruction];
  return withoutCheck(instruction) +
         checkCost * std::min(runs, leavingRuns(instruction, guarded).value_or(runs));
}

Hardening GuardCosts::planOf(const std::vector<bool>& guarded, bool sharesChecks) const {
  Hardening plan{.sharesChecks = sharesChecks};
  for (int number = 0; number < profile_.size(); ++number) {
    if (!guarded[number]) continue;
    plan.guarded.push_back(number);
    if (!hasCopy(number)) continue;
    const std::optional<std::int64_t> leaving = leavingRuns(number, guarded);
    if (!sharesChecks || !leaving || *leaving > profile_.runs[number]) {
      plan.checkedAtOnce.push_back(number);
      continue;
    }
    for (const int user : users_[number]) {
      if (!guarded[user]) plan.checkedBefore.emplace_back(number, user);
    }
  }
  return plan;
}

std::int64_t GuardCosts::costOf(const Hardening& plan) const {
  std::int64_t cost = 0;
  for (const int number : plan.guarded) cost += withoutCheck(number);
  for (const int number : plan.checkedAtOnce) cost += checkCost * profile_.runs[number];
  for (const auto& [result, user] : plan.checkedBefore) cost += checkCost * profile_.runs[user];
  return cost;
}

}  // namespace seula
