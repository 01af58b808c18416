#include "core/programs/subject.h"

#include <cstring>
#include <numeric>
#include <ranges>

#include "core/faults/random.h"
#include "core/support/messages.h"

namespace seula {
namespace {

void checkEnding(const ProgramRun& run, const ProgramSetup& setup) {
  const auto errors = run.written.find(standardError);
  const QString said =
      errors == run.written.end() ? QString() : QString::fromUtf8(errors->second.right(500)).trimmed();
  const QString limits =
      filled(Text::tr("It has %1 MiB of memory (study.memory), and no files but those of study.files."),
             setup.memoryBytes >> 20);
  if (run.ending == Ending::TooLong)
    fail(Text::tr("Without any fault, the program runs for more than %1 s. Give it less work, or raise "
                  "study.seconds."),
         setup.seconds);
  if (run.ending == Ending::TooMuchOutput)
    fail(Text::tr("Without any fault, the program writes more than %1 MiB, or has more than %2 files."),
         mostOutputBytes >> 20, mostFiles - 4);
  if (run.ending == Ending::Signal)
    fail(Text::tr("Without any fault, the program crashes (%1). %2\n%3"), sigdescr_np(run.code), limits,
         said);
  if (run.code != 0)
    fail(Text::tr("Without any fault, the program exits with the status %1, where 0 means success. %2\n%3"),
         run.code, limits, said);
}

}  // namespace

std::int64_t Profile::countedRuns() const {
  std::int64_t sum = 0;
  for (const auto& [facts, count] : std::views::zip(instructions, runs)) sum += facts.isCounted ? count : 0;
  return sum;
}

std::int64_t Profile::siteRuns() const {
  std::int64_t sum = 0;
  for (int number = 0; number < size(); ++number) sum += isSite(number) ? runs[number] : 0;
  return sum;
}

std::vector<std::vector<int>> Profile::users() const {
  std::vector<std::vector<int>> all(size());
  for (int user = 0; user < size(); ++user) {
    for (const int operand : instructions[user].operands) {
      if (operand >= 0 && !std::ranges::contains(all[operand], user)) all[operand].push_back(user);
    }
  }
  return all;
}

std::int64_t OutcomeCounts::trials() const { return std::reduce(counts.begin(), counts.end()); }

OutcomeCounts& OutcomeCounts::operator+=(const OutcomeCounts& other) {
  std::ranges::transform(counts, other.counts, counts.begin(), std::plus{});
  return *this;
}

Subject::Subject(const QByteArray& program, const ProgramSetup& setup, OutputRule rule)
    : profile_{factsOf(program)},
      rule_(std::move(rule)),
      executable_(program, profile_.instructions.back().segment + 1, setup),
      faultFree_(executable_.runFaultFree().value_or(ProgramRun())) {
  checkEnding(faultFree_, setup);
  const NamedFiles compared = rule_.comparedOf(faultFree_);
  for (const QString& name : rule_.files) {
    if (!compared.contains(name))
      fail(Text::tr("study.outputs names \"%1\", which the program does not write."), name);
  }
  if (std::ranges::all_of(compared | std::views::values, &QByteArray::isEmpty))
    fail(Text::tr(
        "The program writes nothing, so a wrong result could not be seen. Let it print its results."));

  std::vector<std::int64_t> bySegment(profile_.instructions.back().segment + 1);
  const QByteArray& counted = faultFree_.written.at(segmentRuns);
  std::memcpy(bySegment.data(), counted.data(), std::min<std::size_t>(counted.size(), 8 * bySegment.size()));
  for (int number = 0; number < profile_.size(); ++number) {
    profile_.runs.push_back(bySegment[profile_.instructions[number].segment]);
    siteRunsUpTo_.push_back((number > 0 ? siteRunsUpTo_.back() : 0) +
                            (profile_.isSite(number) ? profile_.runs.back() : 0));
  }
  if (siteRunsUpTo_.back() == 0)
    fail(
        Text::tr("The program computes nothing at run time: the compiler has worked out all of its results. "
                 "Let them depend on its arguments, or lower study.optimisation."));

  limits_ = {.microseconds = std::llround(1e6 * (1 + 10 * faultFree_.seconds)),
             .outputBytes = std::min(mostOutputBytes, 10 * faultFree_.bytesWritten + (1 << 16)),
             .hangRuns = 2 * std::reduce(bySegment.begin(), bySegment.end()) + 10'000};
}

void Subject::checkRepeatable() const {
  for (int again = 0; again < (faultFree_.seconds < 0.1 ? 3 : 1); ++again) {
    const ProgramRun run = executable_.runFaultFree({}, 1 + again).value_or(ProgramRun());
    if (!agreesWith(run) || run.written.at(segmentRuns) != faultFree_.written.at(segmentRuns)) {
      fail(
          Text::tr("The program's fault-free output, or its way there, varies from run to run, so a fault's "
                   "effect could not be "
                   "told from chance. Seed its random numbers with a constant, and leave times out of the "
                   "compared outputs."));
    }
  }
}

OperandFault Subject::faultIn(int instruction, RandomStream& random) const {
  const InstructionFacts& facts = profile_.instructions[instruction];
  return {facts.segment, 1 + random.below(profile_.runs[instruction]), instruction, random.below(facts.bits)};
}

OperandFault Subject::anyFault(RandomStream& random) const {
  const auto hit = std::ranges::upper_bound(siteRunsUpTo_, random.below(siteRunsUpTo_.back()));
  return faultIn(static_cast<int>(hit - siteRunsUpTo_.begin()), random);
}

std::optional<std::map<int, OutcomeCounts>> Subject::inject(std::vector<OperandFault> faults,
                                                            std::stop_token stop) const {
  std::map<int, OutcomeCounts> outcomes;
  const auto count = [&](const OperandFault& fault, const ProgramRun& run) {
    ++outcomes[static_cast<int>(fault.instruction)][rule_.judge(faultFree_, run)];
  };
  if (!executable_.inject(std::move(faults), limits_, count, stop)) return std::nullopt;
  return outcomes;
}

}  // namespace seula
