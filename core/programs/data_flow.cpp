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

bool isMinOrMax(const InstructionFacts& facts) {
  return facts.detail.starts_with("llvm.") && (facts.detail.contains("min") || facts.detail.contains("max"));
}

bool isSubWord(const InstructionFacts& facts) {
  static const std::set<std::string> opcodes{"shl",    "lshr", "ashr", "trunc", "fptrunc", "fptosi",
                                             "fptoui", "sdiv", "udiv", "srem",  "urem"};
  return opcodes.contains(facts.opcode);
}

DataFlow::DataFlow(const Profile& profile)
    : profile_(profile), edges_(profile.size()), passes_(profile.size()) {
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
  for (int start = 0; start < profile.size(); ++start)
    reaches_.push_back(profile.runs[start] > 0 ? explore(start) : Reach());
  propagate();
  countWays();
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
      if (edge.role == Role::Address || distance + 1 == far ||
          std::ranges::contains(found | std::views::keys, edge.to))
        continue;
      found.emplace_back(edge.to, distance + 1);
      reach.masking +=
          edge.role == Role::Compared || edge.role == Role::Logic || edge.role == Role::SubWord ? 1 : 0;
      if (const int bits = profile_.instructions[edge.to].resultBits; bits > 0)
        reach.narrowest = std::min(reach.narrowest, bits);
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
    case Role::Condition:
      return 0.9 * later;
    case Role::Compared:
    case Role::Address:
      return 0.4 * later;
    case Role::Logic:
    case Role::SubWord:
      return 0.8 * later * user.demandedBits / std::max(1, user.bits);
    default:
      return (isMinOrMax(user) ? 0.5 : 0.98) * later;
  }
}

/// What a branch decides: the stores, calls and results of the loop that it leaves, or those of its ways.
std::vector<int> DataFlow::effectsOf(int branch) const {
  const InstructionFacts& own = profile_.instructions[branch];
  const auto isDecided = [&](int number) {
    const InstructionFacts& facts = profile_.instructions[number];
    if (own.exitsLoop) return facts.loop == own.loop || facts.outerLoop == own.loop;
    return std::ranges::any_of(own.successors,
                               [&](int way) { return profile_.instructions[way].block == facts.block; });
  };
  std::vector<int> effects;
  for (int number = own.entry; number < profile_.size() && profile_.instructions[number].entry == own.entry;
       ++number) {
    const InstructionFacts& facts = profile_.instructions[number];
    if (!isDecided(number) ||
        (facts.opcode == "phi" && facts.block == profile_.instructions[std::max(0, facts.loop)].block &&
         !own.exitsLoop))
      continue;
    const bool leaves = !std::ranges::all_of(edges_[number], isDecided, &Edge::to) ||
                        (facts.opcode == "phi" && !own.exitsLoop);
    if (leaves || facts.opcode == "store" || facts.callsOut || !facts.alsoReaches.empty())
      effects.push_back(number);
  }
  return effects;
}

void DataFlow::propagate() {
  std::vector<std::vector<int>> beyond;  // what an instruction affects in other ways than by its result
  for (const InstructionFacts& facts : profile_.instructions) {
    const int number = static_cast<int>(beyond.size());
    beyond.push_back(facts.successors.size() > 1 && profile_.runs[number] > 0 ? effectsOf(number)
                                                                              : facts.alsoReaches);
  }
  std::map<int, double> byObject;
  for (int round = 0; round < 2 * far; ++round) {
    for (int source = profile_.size() - 1; source >= 0; --source) {
      if (profile_.runs[source] > 0)
        raise(source, beyond[source], byObject[profile_.instructions[source].object]);
    }
  }
}

void DataFlow::raise(int source, const std::vector<int>& beyond, double& ofObject) {
  const InstructionFacts& facts = profile_.instructions[source];
  double& passes = passes_[source];
  for (const Edge& edge : edges_[source]) passes = std::max(passes, passingThrough(edge));
  for (const int other : beyond)
    passes = std::max(passes, profile_.instructions[other].callsOut ? 1 : 0.95 * passes_[other]);
  if (facts.successors.size() > 1) passes = std::max(passes, 0.2);
  if (facts.opcode == "load") ofObject = std::max(ofObject, passes);
  // What no load is known to read is probably read through another pointer, or written out whole.
  if (facts.opcode == "store" && facts.isInSlice)
    passes = 0.9 * (traffic_[facts.object].first > 0 ? ofObject : 1);
}

// What enters a block and what leaves it both add up to its runs, which settles one edge after another.
void DataFlow::countWays() {
  struct Sum {
    std::int64_t runs = 0;
    std::vector<std::pair<int, int>> edges;  // from a terminator to a block's first instruction
  };
  std::map<std::pair<int, bool>, Sum> sums;  // by instruction, and whether the edges leave it
  std::map<std::pair<int, int>, std::int64_t> known;
  for (int from = 0; from < profile_.size(); ++from) {
    for (const int to : std::set(std::from_range, profile_.instructions[from].successors)) {
      for (const auto& end : {std::pair(from, true), std::pair(to, false)}) {
        sums[end].runs = profile_.runs[end.first];
        sums[end].edges.emplace_back(from, to);
      }
    }
  }
  for (std::size_t before = 1; std::exchange(before, known.size()) != known.size();) {
    for (Sum& sum : sums | std::views::values) {
      for (const auto& edge : sum.edges) sum.runs -= known.contains(edge) ? known[edge] : 0;
      std::erase_if(sum.edges, [&](const auto& edge) { return known.contains(edge); });
      if (sum.edges.size() == 1) known[sum.edges.front()] = sum.runs;
    }
  }
  rarerWays_.resize(profile_.size());
  for (int from = 0; from < profile_.size(); ++from) {
    std::int64_t least = profile_.runs[from] / 2;
    for (const int to : profile_.instructions[from].successors)
      least = std::min(least, known.contains({from, to}) ? known[{from, to}] : profile_.runs[to]);
    rarerWays_[from] = static_cast<double>(least) / std::max(1.0, static_cast<double>(profile_.runs[from]));
  }
}

double DataFlow::readsPerWrite(int instruction) const {
  const InstructionFacts& facts = profile_.instructions[instruction];
  if (facts.opcode != "load" && facts.opcode != "store") return -1;
  const auto [reads, writes] = traffic_.at(facts.object);
  return reads / (writes + 1);
}

}  // namespace seula
