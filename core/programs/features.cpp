#include "core/programs/features.h"

#include <bit>
#include <cmath>
#include <ranges>

#include "core/programs/data_flow.h"

namespace seula {
namespace {

using Role = DataFlow::Role;

/// Sums over parts of the program, of dynamic instructions unless it says otherwise.
struct Totals {
  explicit Totals(const Profile& profile) {
    for (const auto& [facts, count] : std::views::zip(profile.instructions, profile.runs)) {
      const double runs = facts.isCounted ? static_cast<double>(count) : 0;
      all += runs;
      byFunction[facts.entry] += runs;
      byLoop[facts.loop] += runs;
      blockSizes[facts.block] += facts.isCounted ? 1 : 0;
      if (facts.opcode == "store" || facts.callsOut) effectsByLoop[facts.loop] += runs;
    }
  }

  double all = 0;
  std::map<int, double> byFunction, byLoop, effectsByLoop, blockSizes;
};

/// What a feature is computed from.
struct Site {
  const Profile& profile;
  const DataFlow& flow;
  Totals& totals;
  int number;
  const InstructionFacts& facts;

  bool is(std::initializer_list<std::string_view> opcodes) const {
    return std::ranges::contains(opcodes, facts.opcode);
  }
  double runsOf(int instruction) const { return static_cast<double>(profile.runs[instruction]); }
  double runs() const { return runsOf(number); }
  double shareOfBits(int bits) const { return static_cast<double>(bits) / facts.bits; }
  const DataFlow::Reach& reach() const { return flow.reachOf(number); }
  double distanceTo(Role role) const { return reach().distances.at(std::to_underlying(role)); }
  double usersAs(Role role) const {
    return static_cast<double>(std::ranges::count(flow.edgesOf(number), role, &DataFlow::Edge::role));
  }

  /// The branch that it is, or that it decides at once.
  const InstructionFacts* branch() const {
    if (!facts.successors.empty()) return &facts;
    for (const DataFlow::Edge& edge : flow.edgesOf(number)) {
      if (edge.role == Role::Condition || edge.role == Role::LoopExit) return &profile.instructions[edge.to];
    }
    return nullptr;
  }
  /// The comparison that it is, or that decides it.
  const InstructionFacts* comparison() const {
    const int condition = is({"br", "select"}) ? facts.operands.front() : number;
    return condition >= 0 && profile.instructions[condition].opcode.ends_with("cmp")
               ? &profile.instructions[condition]
               : nullptr;
  }
  bool comparesLoaded() const {
    const InstructionFacts* compared = comparison();
    return compared && std::ranges::any_of(compared->operands, [this](int operand) {
             return operand >= 0 && profile.instructions[operand].opcode == "load";
           });
  }
  double rarerWay() const {
    return branch() ? flow.rarerWayOf(static_cast<int>(branch() - profile.instructions.data())) : -1;
  }
  double busiestUser() const {
    double most = 0;
    for (const DataFlow::Edge& edge : flow.edgesOf(number)) most = std::max(most, runsOf(edge.to));
    return most / runs();
  }
  double trips() const {
    return facts.loop < 0 ? 0
                          : runsOf(facts.loop) /
                                std::max(1.0, runsOf(facts.outerLoop < 0 ? facts.entry : facts.outerLoop));
  }
};

struct Feature {
  const char* name;
  double (*of)(const Site&);
};

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define FEATURE(name, value)                                \
  Feature {                                                 \
    #name, [](const Site& site) -> double { return value; } \
  }
constexpr std::array<Feature, featureCount> features{
    // Comparisons
    FEATURE(is_comparison, site.is({"icmp", "fcmp"})),
    FEATURE(compares_floats, site.comparison() && site.comparison()->opcode == "fcmp"),
    FEATURE(compares_equality, site.comparison() && (site.comparison()->detail.ends_with("eq") ||
                                                     site.comparison()->detail.ends_with("ne"))),
    FEATURE(compares_constant, site.comparison() && site.comparison()->hasConstant),
    FEATURE(compares_loaded, site.comparesLoaded()), FEATURE(is_select, site.is({"select"})),
    FEATURE(comparison_users, site.usersAs(Role::Compared)),
    FEATURE(steps_to_comparison, site.distanceTo(Role::Compared)),
    // Addresses
    FEATURE(is_address, site.is({"getelementptr"})), FEATURE(is_load, site.is({"load"})),
    FEATURE(is_store, site.is({"store"})), FEATURE(pointer_share, site.shareOfBits(site.facts.pointerBits)),
    FEATURE(object_is_known, site.facts.object >= 0),
    FEATURE(reads_per_write, site.flow.readsPerWrite(site.number)),
    FEATURE(address_users, site.usersAs(Role::Address)),
    FEATURE(steps_to_address, site.distanceTo(Role::Address)),
    // Sub-word operations
    FEATURE(is_left_shift, site.is({"shl"})), FEATURE(is_right_shift, site.is({"lshr", "ashr"})),
    FEATURE(shift_width, site.is({"shl", "lshr", "ashr"}) ? static_cast<double>(site.facts.constant) : 0),
    FEATURE(is_truncation, site.is({"trunc", "fptrunc", "fptosi", "fptoui"})),
    FEATURE(is_extension, site.is({"zext", "sext", "fpext", "sitofp", "uitofp"})),
    FEATURE(is_division, site.is({"sdiv", "udiv", "srem", "urem", "fdiv"})),
    FEATURE(demanded_share, site.shareOfBits(site.facts.demandedBits)),
    FEATURE(steps_to_sub_word, site.distanceTo(Role::SubWord)),
    // Logic
    FEATURE(is_and, site.is({"and"})), FEATURE(is_or, site.is({"or"})), FEATURE(is_xor, site.is({"xor"})),
    FEATURE(is_min_or_max, isMinOrMax(site.facts)),
    FEATURE(mask_ones,
            site.is({"and", "or"}) ? std::popcount(static_cast<std::uint64_t>(site.facts.constant)) : 0),
    FEATURE(has_constant, site.facts.hasConstant), FEATURE(logic_users, site.usersAs(Role::Logic)),
    FEATURE(steps_to_logic, site.distanceTo(Role::Logic)),
    // Successors
    FEATURE(users, static_cast<double>(site.flow.edgesOf(site.number).size())),
    FEATURE(arithmetic_users, site.usersAs(Role::Data)), FEATURE(successors, site.reach().instructions),
    FEATURE(masking_successors, site.reach().masking),
    FEATURE(masking_share,
            site.reach().masking / std::max(1.0, static_cast<double>(site.reach().instructions))),
    FEATURE(is_loop_carried, site.reach().returnsToItself),
    FEATURE(passes_on, site.flow.passesOn(site.number)),
    FEATURE(data_passes_on, site.flow.passesOn(site.number) *
                                site.shareOfBits(site.facts.demandedBits - site.facts.pointerBits) *
                                (site.distanceTo(Role::Address) < DataFlow::far ? 0.3 : 1) *
                                (1 - std::sqrt(std::max(0.0, site.rarerWay())))),
    // Ends of dependency chains
    FEATURE(is_in_slice, site.facts.isInSlice), FEATURE(is_library_call, site.facts.callsOut),
    FEATURE(is_return, site.is({"ret"})), FEATURE(steps_to_store, site.distanceTo(Role::Stored)),
    FEATURE(steps_to_branch, site.distanceTo(Role::Condition)),
    FEATURE(steps_to_loop_exit, site.distanceTo(Role::LoopExit)),
    FEATURE(steps_to_output, site.distanceTo(Role::Output)),
    FEATURE(steps_to_call, site.distanceTo(Role::Passed)),
    // Structure
    FEATURE(is_branch, !site.facts.successors.empty()), FEATURE(is_call, site.is({"call"})),
    FEATURE(decides_loop_exit, site.branch() && site.branch()->exitsLoop),
    FEATURE(decides_repeat,
            site.branch() && std::ranges::contains(site.branch()->successors, site.facts.loop)),
    FEATURE(rarer_way, site.rarerWay()), FEATURE(loop_depth, site.facts.loopDepth),
    FEATURE(block_size, site.totals.blockSizes[site.facts.block]),
    FEATURE(loop_effects, site.totals.effectsByLoop[site.facts.loop] / site.totals.byLoop[site.facts.loop]),
    // Widths
    FEATURE(operand_bits, site.facts.bits), FEATURE(result_bits, site.facts.resultBits),
    FEATURE(narrowest_successor, site.reach().narrowest),
    FEATURE(float_share, site.shareOfBits(site.facts.floatBits)),
    FEATURE(integer_share, site.shareOfBits(site.facts.bits - site.facts.floatBits - site.facts.pointerBits)),
    FEATURE(is_double, site.facts.floatBits >= 64 && site.facts.resultBits != 32),
    FEATURE(is_sum, site.is({"add", "sub", "fadd", "fsub"})), FEATURE(is_product, site.is({"mul", "fmul"})),
    // Execution
    FEATURE(log_runs, std::log10(site.runs())), FEATURE(dynamic_share, site.runs() / site.totals.all),
    FEATURE(function_share, site.totals.byFunction[site.facts.entry] / site.totals.all),
    FEATURE(loop_share, site.totals.byLoop[site.facts.loop] / site.totals.all),
    FEATURE(runs_per_call, site.runs() / site.runsOf(site.facts.entry)),
    FEATURE(runs_per_trip,
            site.runs() / site.runsOf(site.facts.loop < 0 ? site.facts.entry : site.facts.loop)),
    FEATURE(trips, site.trips()), FEATURE(busiest_user, site.busiestUser())};
#undef FEATURE

}  // namespace

const QStringList& featureNames() {
  static const auto names = features | std::views::transform(&Feature::name) | std::ranges::to<QStringList>();
  return names;
}

std::vector<FeatureRow> featuresOf(const Profile& profile) {
  const DataFlow flow(profile);
  Totals totals(profile);
  std::vector<FeatureRow> rows(profile.size());
  for (int number = 0; number < profile.size(); ++number) {
    if (!profile.isSite(number)) continue;
    const Site site{profile, flow, totals, number, profile.instructions[number]};
    std::ranges::transform(features, rows[number].begin(),
                           [&](const Feature& feature) { return static_cast<float>(feature.of(site)); });
  }
  return rows;
}

}  // namespace seula
