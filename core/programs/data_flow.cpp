#include "core/programs/data_flow.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace seula {
namespace {

constexpr std::size_t mostReached = 256;

}  // namespace

bool isLogic(const InstructionFacts& facts) {
  return facts.opcode == "and" || facts.opcode == "or" || facts.opcode == "xor" || facts.opcode == "select";
}

bool isSubWord(const InstructionFacts& facts) {
  static const std::set<std::string> opcodes{"shl", "lshr", "ashr", "trunc", "fptrunc", "fptosi", "fptoui", "sdiv", "udiv", "srem", "urem"};
  return opcodes.contains(facts.opcode);
}

DataFlow::DataFlow(const Profile& profile) : profile_(profile), edges_(profile.size()), passes_(profile.size()) {
  const std::vector<std::vector<int>> users = profile.users();
  for (int source = 0; source < profile.size(); ++source) {
    for (const int user : users[source]) {
      if (profile.runs[user] > 0) edges_[source].push_back({user, roleOf(source, user)});
    }
    const InstructionFacts& facts = profile.instructions[source];
    const auto runs = static_cast<double>(profile.runs[source]);
    if (facts.opcode == "load") traffic_[facts.object].first += runs;
    if (facts.opcode == "store") traffic_[facts.object].second += runs;
  }
  for (int start = 0; start < profile.size(); ++start) reaches_.push_back(profile.runs[start] > 0 ? explore(start) : Reach());
  propagate();
}

DataFlow::Role DataFlow::roleOf(int source, int user) const {
  const InstructionFacts& facts = profile_.instructions[user];
  if (facts.opcode == "store") return facts.operands.front() == source ? Role::Stored : Role::Address;
  if (facts.opcode == "load") return Role::Address;
  if (facts.opcode.ends_with("cmp")) return Role::Compared;
  if (!facts.successors.empty()) return facts.exitsLoop ? Role::LoopExit : Role::Condition;
  if (facts.callsOut) return Role::Output;
  if (facts.opcode == "ret" || !facts.alsoReaches.empty()) return Role::Passed;
  if (isLogic(facts)) return Role::Logic;
  return isSubWord(facts) ? Role::SubWord : Role::Data;
}

DataFlow::Reach DataFlow::explore(int start) const {
  Reach reach{.narrowest = profile_.instructions[start].resultBits};
  reach.distances.fill(far);
  std::vector<std::pair<int, int>> found{{start, 0}};  // with their distances
  for (std::size_t next = 0; next < found.size() && found.size() < mostReached; ++next) {
    const auto [source, distance] = found[next];
    for (const Edge& edge : edges_[source]) {
      int& nearest = reach.distances.at(std::to_underlying(edge.role));
      nearest = std::min(nearest, distance + 1);
      reach.returnsToItself = reach.returnsToItself || edge.to == start;
      // What is loaded from an address is another value.
      if (edge.role == Role::Address || distance + 1 == far || std::ranges::contains(found | std::views::keys, edge.to)) continue;
      found.emplace_back(edge.to, distance + 1);
      reach.masking += edge.role == Role::Compared || edge.role == Role::Logic || edge.role == Role::SubWord ? 1 : 0;
      if (const int bits = profile_.instructions[edge.to].resultBits; bits > 0) reach.narrowest = std::min(reach.narrowest, bits);
    }
  }
  reach.instructions = static_cast<int>(found.size()) - 1;
  return reach;
}

double DataFlow::passingThrough(const Edge& edge) const {
  const InstructionFacts& user = profile_.instructions[edge.to];
  const double later = passes_[edge.to];
  switch (edge.role) {
    case Role::Output:
      return 1;
    case Role::LoopExit:
      return 0.7;
    case Role::Condition:
      return 0.5;
    case Role::Compared:
    case Role::Address:
      return 0.4 * later;
    case Role::Logic:
    case Role::SubWord:
      return 0.8 * later * user.demandedBits / std::max(1, user.bits);
    default:
      return 0.98 * later;
  }
}

void DataFlow::propagate() {
  std::map<int, double> byObject;
  for (int round = 0; round < 2 * far; ++round) {
    for (int source = profile_.size() - 1; source >= 0; --source) {
      if (profile_.runs[source] == 0) continue;
      const InstructionFacts& facts = profile_.instructions[source];
      double& passes = passes_[source];
      for (const Edge& edge : edges_[source]) passes = std::max(passes, passingThrough(edge));
      for (const int other : facts.alsoReaches) passes = std::max(passes, 0.9 * passes_[other]);
      if (facts.opcode == "load") byObject[facts.object] = std::max(byObject[facts.object], passes);
      // What no load is known to read is probably read through another pointer, or written out whole.
      if (facts.opcode == "store" && facts.isInSlice) passes = 0.9 * (traffic_[facts.object].first > 0 ? byObject[facts.object] : 1);
    }
  }
}

double DataFlow::readsPerWrite(int instruction) const {
  const InstructionFacts& facts = profile_.instructions[instruction];
  if (facts.opcode != "load" && facts.opcode != "store") return -1;
  const auto [reads, writes] = traffic_.at(facts.object);
  return reads / (writes + 1);
}

}  // namespace seula
