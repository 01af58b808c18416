#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <map>
#include <random>

#include "core/support/messages.h"
#include "tests/scratch.h"

#pragma push_macro("CHECK")  // LibTorch has one of its own
#include "core/faults/code.h"
#include "core/studies/safety/assessment.h"
#pragma pop_macro("CHECK")

namespace seula::test {
namespace {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

constexpr double weights = 60'688;  // of the example

/// Campaign 1 is the source of the faults.
struct Case {
  explicit Case(const QString& source = "limit = 50\n[faults]\nformat = 'int8'\n[study]\ntrials = 400") {
    scratch.campaigns().start(settingsOf(exampleFile("resiliency", source)), {});
  }

  Results run(const QString& study) const {
    return scratch.campaigns()
        .start(settingsOf("kind = 'safety'\n[study]\ncampaign = 1\n" + study.toUtf8()), {})
        .results;
  }
  QString refusal(const QString& study) const {
    return errorOf([&] { run(study); });
  }

  Scratch scratch;
};

Estimate estimate(const Results& results, const QString& name) {
  return summaryValue<Estimate>(results, name);
}

SafetyState stateOf(std::vector<FailureMode> modes) {
  SafetyState state{.bits = 8'000'000, .designs = {{.modes = std::move(modes)}}};
  state.tally.samples = 1000;
  return state;
}

}  // namespace

TEST_CASE("The worked example: 8,000 FIT raw, 16 residual, no 90% class, and a budget of 10 is missed") {
  const SafetyState state = stateOf({{.runs = 100'000, .harm = {2000}, .unseen = {200}}});
  const Assessment figures(state, {.rate = {1000, 1}, .dataSuffice = true, .budgetFit = 10}, 0, true);
  CHECK_THAT(figures.rawFit.value, WithinRel(8000.0));
  CHECK_THAT(figures.dangerousShare.value, WithinRel(0.02));
  CHECK_THAT(figures.residualFit.value, WithinRel(16.0));
  CHECK_THAT(figures.spfm.value, WithinRel(0.998));
  CHECK_THAT(figures.coverage.value, WithinRel(0.9));
  CHECK(figures.coverage.low < 0.9);
  CHECK(figures.coverageClass == 0.6);
  CHECK(figures.verdict == Verdict::NotMet);
}

TEST_CASE("Upsets accumulate behind SEC-DED as in a simulation with the real decoder") {
  constexpr int words = 20'000;
  constexpr int scrubs = 100;
  constexpr double perCellHour = 2e-5;
  constexpr double scrubHours = 24;
  const Code code(Code::Kind::SecDed, 64);
  std::mt19937_64 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
  std::exponential_distribution<double> wait(words * 72 * perCellHour);
  int failures = 0;
  for (int scrub = 0; scrub < scrubs; ++scrub) {
    std::map<std::uint64_t, std::pair<std::uint64_t, std::uint64_t>>
        errors;  // by word: in data and in checks
    double hours = wait(random);
    while (hours < scrubHours) {
      hours += wait(random);
      auto& [data, checks] = errors[random() % words];
      const std::uint64_t cell = random() % 72;
      (cell < 64 ? data : checks) ^= std::uint64_t{1} << cell % 64;
    }
    for (const auto& [word, error] : errors) {
      const Code::Decoded read = code.decode(error.first, error.second);
      failures += read.data != 0 || read.verdict == Code::Verdict::Detected ? 1 : 0;
    }
  }
  const double expected = accumulatedFit(words, 72, 1, perCellHour, scrubHours) * 1e-9 * scrubs * scrubHours;
  CHECK(expected > 1000);
  CHECK_THAT(failures, WithinAbs(expected, 3 * std::sqrt(expected)));
  CHECK_THAT(accumulatedFit(125'000, 72, 1, 1e-12, 24), WithinRel(1e9 * 125'000 * 2556 * 1e-24 * 24, 1e-6));
}

TEST_CASE("The interval of the residual rate covers the truth, also when widths share their faults") {
  std::mt19937_64 random(2);  // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
  const Operation operation{.rate = {1000, 1}, .cellShares = {0.7, 0.3}, .dataSuffice = true};
  for (const double share : {0.002, 0.03, 0.3}) {
    int covered = 0;
    for (int repeat = 0; repeat < 400; ++repeat) {
      SafetyState state = stateOf({{.runs = 500}, {.cells = 2, .runs = 500}});
      for (int fault = 0; fault < 500; ++fault) {
        const auto draw = std::generate_canonical<double, 53>(random);
        for (FailureMode& mode : state.designs[0].modes)
          mode.harm.faults += draw < mode.cells * share ? 1 : 0;
      }
      const Estimate residual = Assessment(state, operation, 0, false).residualFit;
      covered += residual.low <= 8000 * 1.3 * share && 8000 * 1.3 * share <= residual.high ? 1 : 0;
    }
    CHECK(covered >= 372);
  }
}

TEST_CASE("An upset rate is the same in all three units, and the FMEDA adds up to the summary") {
  const Case safety;
  const QString rest =
      "\nmulti_cell = [0.1, 0.05]\ninterleave = 2\nfaults = 100\n[protection]\ncode = 'sec-ded'";
  for (const char* rate : {"fit_per_mbit = 1300", "cross_section = 1e-13",
                           "cross_section = 1e-15\nflux = 1300", "upsets_per_bit_day = 3.12e-11"}) {
    const Results results = safety.run(rate + rest);
    CHECK_THAT(estimate(results, "raw_fit").value, WithinRel(1300 * weights * 9 / 1e6, 1e-9));
    const Table& fmeda = *results.table("fmeda");
    for (const char* name : {"raw_fit", "residual_fit"}) {
      double sum = 0;
      for (std::size_t row = 0; row < fmeda.rows.size(); ++row) sum += cell<double>(fmeda, row, name);
      CHECK_THAT(sum, WithinRel(estimate(results, name).value, 1e-9));
    }
  }
}

TEST_CASE("Interleaving decides which multi-cell upsets escape a code") {
  const Case safety;
  const auto escaping = [&](const QString& study, const QString& protection) {
    const Results results =
        safety.run("faults = 20\nmulti_cell = [0.5]\n" + study + "\n[protection]\n" + protection);
    return std::pair(cell<double>(*results.table("fmeda"), 0, "escaping_share"),
                     cell<double>(*results.table("fmeda"), 1, "escaping_share"));
  };
  CHECK(escaping("", "code = 'sec-ded'") == std::pair(0.0, 63 / 64.0));  // one pair in a row parts two words
  CHECK(escaping("interleave = 2", "code = 'sec-ded'") == std::pair(0.0, 0.0));
  CHECK(escaping("uncorrectable = 'stop'", "code = 'sec-ded'") == std::pair(0.0, 0.0));
  CHECK(escaping("uncorrectable = 'stop'", "code = 'parity'") == std::pair(0.0, 7 / 8.0));
  CHECK(escaping("", "code = 'tmr'\nbits = [6, 7]") == std::pair(6 / 8.0, 7 / 8.0));
}

TEST_CASE("A double upset and one more break a code that corrects two, and check bits are no coverage") {
  const Case safety;
  const QString study = "faults = 100\nmulti_cell = [0.2]\nupsets_per_bit_day = 1e-6\nscrub_hours = 24\n";
  const auto residual = [&](const QString& more) {
    return estimate(safety.run(study + more + "[protection]\ncode = 'bch'"), "residual_fit").high;
  };
  const double pairs =
      std::pow(78e-6, 2) / 2 * (1 - 0.8 * 0.8) * weights / 8 / 24 * 1e9;  // with a double among them
  CHECK(residual("") > pairs);
  CHECK(residual("") < 3 * pairs);
  CHECK(residual("interleave = 2\n") < pairs / 1000);

  const Results lowBits =
      Case("limit = 20\n[study]\ntrials = 500").run("[protection]\ncode = 'tmr'\nbits = [0, 1, 2, 3]");
  CHECK_THAT(estimate(lowBits, "diagnostic_coverage").value, WithinAbs(0, 0.05));
}

TEST_CASE("A fault that a replay lists for many samples counts once") {
  const Scratch scratch;
  const QString list = scratch.write("list.csv", "layer,index,bit,sample\nfc2,0,3,0\nfc2,0,3,1\nfc2,1,3,0\n");
  scratch.campaigns().start(
      settingsOf(exampleFile("replay", filled("limit = 5\n[faults]\nlist = '%1'", list))), {});
  const Results results =
      scratch.campaigns().start(settingsOf("kind = 'safety'\n[study]\ncampaign = 1"), {}).results;
  CHECK(summaryValue<std::int64_t>(results, "faults") == 2);
}

TEST_CASE("Faults are a uniform sample, however the stored campaign drew them") {
  for (const QString sampling : {"guided", "cells", "uniform"}) {
    const Case safety(filled("limit = 10\n[study]\ntrials = 3000\nsampling = '%1'", sampling));
    const Results results = safety.run("faults = 4000");
    CAPTURE(sampling);
    const std::vector<CsvRow> faults = parseCsv(safety.scratch.exported(2, "faults"), ',');
    const auto inBit30 =
        std::ranges::count_if(faults, [](const CsvRow& row) { return row.cells[2] == "30"; });
    CHECK_THAT(inBit30, WithinAbs(4000 / 32.0, 4 * std::sqrt(4000 / 32.0)));  // which guided sampling favours
    const Table& layers = *results.table("dangerous_layers");
    for (std::size_t row = 0; row < layers.rows.size(); ++row) {
      const double expected =
          4000 * static_cast<double>(cell<std::int64_t>(layers, row, "bits")) / (32 * weights);
      CHECK_THAT(cell<std::int64_t>(layers, row, "faults"), WithinAbs(expected, 4 * std::sqrt(expected)));
    }
    if (sampling == "uniform")
      CHECK_MENTIONS(results.assumptions.join(' '), "3,000 of them come from campaign 1");
  }
}

TEST_CASE(
    "A budget is met only at the upper bound for untried inputs, unless the data are declared to cover "
    "them") {
  const Case safety;
  const Results open = safety.run("budget_fit = 200");
  CHECK(estimate(open, "residual_fit").high == estimate(open, "raw_fit").value);
  CHECK(summaryValue<QString>(open, "verdict") == "undecided");
  CHECK_MENTIONS(open.caveats.join(' '), "More faults cannot decide it");
  const Results declared = safety.run("budget_fit = 200\ndata_covers_inputs = 'yes'");
  CHECK(summaryValue<QString>(declared, "verdict") == "met");
  CHECK_MENTIONS(declared.assumptions.join(' '), "The user declares");
  const Results brief = safety.run("budget_fit = 200\nscrub_hours = 1e-6");  // one inference
  CHECK_THAT(estimate(brief, "dangerous_share").value,
             WithinRel(estimate(brief, "dangerous_inference_rate").value, 1e-9));
  CHECK(summaryValue<QString>(brief, "verdict") == "met");
}

TEST_CASE("An undecided campaign names a number of faults that decides it") {
  const Case safety("limit = 50\n[study]\ntrials = 200");
  const QString study = "data_covers_inputs = true\nbudget_fit = 120\n";
  const Results first = safety.run(study);
  REQUIRE(summaryValue<QString>(first, "verdict") == "undecided");
  const Results second =
      safety.run(filled("%1faults = %2", study, summaryValue<std::int64_t>(first, "faults_to_decide")));
  CHECK(summaryValue<QString>(second, "verdict") == "met");
  CHECK(safety.scratch.exported(3, "faults").startsWith(safety.scratch.exported(2, "faults")));
}

TEST_CASE("A safety campaign refuses what it cannot assess, and stores nothing") {
  const Case safety;
  CHECK_MENTIONS(safety.refusal("fit_per_mbit = 1\ncross_section = 1e-14"), "both give the upset rate");
  CHECK_MENTIONS(safety.refusal("flux = 4000"), "needs study.cross_section");
  CHECK_MENTIONS(safety.refusal("multi_cell = [0.8, 0.3]"), "add up to 1 at most");
  CHECK_MENTIONS(safety.refusal("confusions = ['Bag -> Coat']"), "go together");
  CHECK_MENTIONS(safety.refusal("danger = 'confusions'\nconfusions = ['Bagg -> *']"), "Bag");
  CHECK_MENTIONS(safety.refusal("supervisor = 1"), "whose kind is resiliency");
  CHECK_MENTIONS(safety.refusal("[faults]\nformat = 'fp16'"), "differs from that of campaign 1");
  CHECK_MENTIONS(safety.refusal("[model]\npath = ':/examples/mlp.safetensors'"), "another model");
  CHECK(safety.scratch.campaigns().list().size() == 1);
  CHECK_MENTIONS(Case("limit = 9\n[faults]\nbits = [30]\n[study]\ntrials = 9").refusal("multi_cell = [0.1]"),
                 "all bits of a word");
  CHECK_MENTIONS(Case("limit = 9\n[faults]\ntargets = ['activations']\n[study]\ntrials = 9").refusal(""),
                 "other faults");
}

}  // namespace seula::test
