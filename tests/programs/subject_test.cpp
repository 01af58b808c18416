#include "core/programs/subject.h"

#include <catch2/generators/catch_generators.hpp>
#include <random>

#include "core/studies/instructions/selection.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

// With one argument it prints 5: the loop runs for i = 0 and 1, and adds 2 + 3.
constexpr const char* byHand = R"(
@format = private constant [4 x i8] c"%d\0A\00"
@table = internal global [4 x i32] [i32 2, i32 3, i32 3, i32 9], align 16
declare i32 @printf(ptr, ...)
define i32 @main(i32 %count, ptr %words) {
entry:
  %low = and i32 %count, 15
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %sum = phi i32 [0, %entry], [%more, %loop]
  %wrapped = and i32 %i, 3
  %place = getelementptr [4 x i32], ptr @table, i32 0, i32 %wrapped
  %item = load i32, ptr %place
  %more = add i32 %sum, %item
  %next = add i32 %i, 1
  %again = icmp ne i32 %next, %low
  br i1 %again, label %loop, label %done
done:
  %byte = trunc i32 %more to i8
  %wide = zext i8 %byte to i32
  call i32 (ptr, ...) @printf(ptr @format, i32 %wide)
  %status = sub i32 %count, 2
  ret i32 %status
})";

/// A letter for each bit of the instruction's operands, the lowest first: benign, silent, crash, hang,
/// detected.
std::string outcomesOf(const Subject& subject, const std::string& start, std::int64_t run = 1) {
  const std::vector<InstructionFacts>& all = subject.profile().instructions;
  const auto found =
      std::ranges::find_if(all, [&](const InstructionFacts& facts) { return facts.text.starts_with(start); });
  REQUIRE(found != all.end());
  std::string letters;
  for (int bit = 0; bit < found->bits; ++bit) {
    const auto outcomes = subject.inject({{found->segment, run, found - all.begin(), bit}})
                              .value_or(std::map<int, OutcomeCounts>());
    const auto& counts = outcomes.at(static_cast<int>(found - all.begin())).counts;
    letters += ".SCHD"[std::ranges::find(counts, 1) - counts.begin()];
  }
  return letters;
}

std::string times(std::size_t count, char letter) { return std::string().append(count, letter); }

}  // namespace

TEST_CASE("Each bit of a hand-analysed program has its expected outcome") {
  const Scratch scratch;
  const QByteArray program = compileAndLink({scratch.write("by hand.ll", byHand)}, 2);
  const Subject subject(program, {.arguments = {"one"}}, {});
  CHECK(subject.faultFree().written.at(standardOutput) == "5\n");
  CHECK(subject.profile().countedRuns() == 2 + 2 * 7 + 5);

  // 2 becomes 3, 0, 6 and 10 trips, and 0 is never met.
  CHECK(outcomesOf(subject, "%low") == "SHSS" + times(28, '.'));
  CHECK(outcomesOf(subject, "%byte") == times(8, 'S') + times(24, '.'));
  CHECK(outcomesOf(subject, "%status") == times(8, 'C') + times(24, '.'));
  // The index 0 becomes 1 and 2, which hold 3; 1 becomes 0 and 3.
  CHECK(outcomesOf(subject, "%wrapped") == "SS" + times(30, '.'));
  CHECK(outcomesOf(subject, "%more", 2) == times(8, 'S') + times(24, '.') + times(8, 'S') + times(24, '.'));
  CHECK(outcomesOf(subject, "%again", 1) == times(64, '.'));
  CHECK(outcomesOf(subject, "%again", 2) == times(64, 'H'));
  CHECK(outcomesOf(subject, "br i1", 1) + outcomesOf(subject, "br i1", 2) == "SH");
  const std::string address = outcomesOf(subject, "%item");
  CHECK(address.substr(0, 4) == "SSSS");
  CHECK(address.substr(32) == times(32, 'C'));

  const GuardCosts costs(subject.profile());
  std::vector<bool> guarded(subject.profile().size());
  for (int number = 0; number < subject.profile().size(); ++number)
    guarded[number] = costs.canBeGuarded(number);
  for (const bool sharesChecks : {false, true}) {
    const Hardening plan = costs.planOf(guarded, sharesChecks);
    const Subject safe(hardened(program, plan), {.arguments = {"one"}}, {});
    CHECK(safe.profile().countedRuns() == subject.profile().countedRuns() + costs.costOf(plan));
    CHECK(outcomesOf(safe, "%byte =") == times(8, 'D') + times(24, '.'));
    CHECK(outcomesOf(safe, "br i1 %again,", 2) == "D");
  }
}

TEST_CASE("The knapsack's choice is the best of all subsets, and no method goes over its budget") {
  std::mt19937_64 random(GENERATE(1, 2, 3, 4));
  Profile profile;
  std::vector<double> worth;
  for (int number = 0; number < 12; ++number) {
    const Safeguard safeguard =
        std::array{Safeguard::Copy, Safeguard::Copy, Safeguard::Retest, Safeguard::ReadBack}[random() % 4];
    const bool followsCopy = number > 0 && profile.instructions.back().safeguard == Safeguard::Copy;
    profile.instructions.push_back({.block = number / 3,
                                    .isCounted = true,
                                    .bits = 32,
                                    .operands = {followsCopy ? number - 1 : -1},
                                    .safeguard = safeguard});
    profile.runs.push_back(static_cast<std::int64_t>(1 + random() % 50));
    worth.push_back(static_cast<double>(random() % 100));
  }
  const GuardCosts costs(profile);
  const Selection selection{costs, worth, 300};
  const auto worthOf = [&](const Hardening& plan) {
    CHECK(costs.costOf(plan) <= selection.budget);
    return std::ranges::fold_left(plan.guarded, 0.0,
                                  [&](double sum, int number) { return sum + worth[number]; });
  };
  double best = 0;
  for (unsigned subset = 0; subset < 1U << 12; ++subset) {
    std::vector<bool> guarded(12);
    for (int number = 0; number < 12; ++number) guarded[number] = (subset >> number & 1) != 0;
    if (const Hardening plan = costs.planOf(guarded, false); costs.costOf(plan) <= selection.budget)
      best = std::max(best, worthOf(plan));
  }
  CHECK(worthOf(selection.byKnapsack()) == best);
  CHECK(worthOf(selection.byChains()) >= best);
}

}  // namespace seula::test
