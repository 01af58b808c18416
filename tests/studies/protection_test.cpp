#include <random>

#include "core/studies/inspector/stored_trial.h"
#include "core/studies/shared/allocation.h"
#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

const QString quick = "draws = 10\nsearch_draws = 4\nber = [0.05, 0.1]\n";

CampaignView run(const Scratch& scratch, const QString& kind, const QString& more) {
  return scratch.campaigns().start(settingsOf(exampleFile(kind, "limit = 400\n" + more)), {});
}

std::size_t rowOf(const Table& table, const QString& name) {
  return std::ranges::find(table.rows, Field(name), [](const Row& row) { return row.front(); }) -
         table.rows.begin();
}

double ofScheme(const Results& results, const QString& scheme, const QString& column) {
  return cell<double>(*results.table("schemes"), rowOf(*results.table("schemes"), scheme), column);
}

}  // namespace

TEST_CASE("The allocation is that of trying all plans") {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test has to repeat
  for (int repeat = 0; repeat < 100; ++repeat) {
    std::vector<std::vector<Option>> layers(5);
    for (std::vector<Option>& options : layers) {
      for (int option = 0; option < 4; ++option)
        options.emplace_back(option == 0 ? 0 : random() % 1000, random() % 1000);
    }
    const auto sumOf = [&](const auto& choiceIn) {
      Option sum;
      for (std::size_t layer = 0; layer < layers.size(); ++layer)
        sum = {sum.cost + layers[layer][choiceIn(layer)].cost,
               sum.damage + layers[layer][choiceIn(layer)].damage};
      return sum;
    };
    const std::int64_t budget = random() % 3000;
    double least = HUGE_VAL;
    for (unsigned plan = 0; plan < 1024; ++plan) {
      const Option sum = sumOf([plan](std::size_t layer) { return plan >> 2 * layer & 3; });
      if (sum.cost <= budget) least = std::min(least, sum.damage);
    }
    const Option found =
        sumOf([chosen = cheapestHarm(layers, budget)](std::size_t layer) { return chosen[layer]; });
    CHECK(found.cost <= budget);
    CHECK(found.damage == least);
  }
}

TEST_CASE("The agent comes within a bit of the optimum, and the best plan beats the top bits on its budget") {
  const Scratch scratch;
  const Results results =
      run(scratch, "protection", "[study]\nbits_per_weight = 2\nloss = 0.04\ndeviation = 0.04\n" + quick)
          .results;
  const Table& agent = *results.table("agent");
  REQUIRE(agent.rows.size() == 5);
  for (std::size_t layer = 0; layer < 5; ++layer) {
    CHECK(cell<QString>(agent, layer, "met") == "yes");
    const std::int64_t more =
        cell<std::int64_t>(agent, layer, "bits") - cell<std::int64_t>(agent, layer, "optimal_bits");
    CHECK((more == 0 || more == 1));
  }
  for (const char* scheme : {"msb", "top-k", "agent", "best"})
    CHECK(ofScheme(results, scheme, "bits_per_weight") <= 2);
  CHECK(ofScheme(results, "best", "accuracy") > ofScheme(results, "msb", "accuracy"));
  CHECK(ofScheme(results, "msb", "accuracy") > ofScheme(results, "none", "accuracy") + 0.3);
  for (const auto& [scheme, redundancy] :
       {std::pair{"none", 0.0}, {"hamming", 0.5}, {"sec-ded", 0.125}, {"tmr", 2.0}})
    CHECK(ofScheme(results, scheme, "redundancy") == redundancy);
  CHECK_MENTIONS(results.finding, "ideal protection");

  // Exported masks, evaluated again, meet the same images and draws.
  scratch.campaigns().save(1, "json", scratch.path("masks.json"), {.scheme = "agent"});
  const Results again =
      run(scratch, "protection",
          filled("[study]\nsearch = 'none'\nmasks = '%1'\n%2", scratch.path("masks.json"), quick))
          .results;
  CHECK(ofScheme(again, "custom", "accuracy") == ofScheme(results, "agent", "accuracy"));
}

TEST_CASE("A requirement that no mask can meet is reported, with the best that was reached") {
  const Scratch scratch;
  const Results results =
      run(scratch, "protection",
          "[faults]\nlayers = ['fc2']\n[study]\ncode = 'hamming'\nsearch = 'agent'\n" + quick)
          .results;
  CHECK(summaryValue<std::int64_t>(results, "layers_unmet") == 1);
  for (const char* part : {"not met in 1 of 1 layers", "every mask was tried", "The best that was reached"})
    CHECK_MENTIONS(results.caveats.join(' '), part);
}

TEST_CASE("The agent and the plan protect 16- and 32-bit formats, and a budget can be one of check bits") {
  const Scratch scratch;
  for (const char* format : {"q6.10", "bf16", "fp32"}) {
    CAPTURE(format);
    const Results results =
        run(scratch, "protection",
            filled("[faults]\nformat = '%1'\nlayers = ['fc2']\n[study]\nloss = 0.04\ndeviation = 0.04\n%2",
                   format, quick))
            .results;
    CHECK(cell<QString>(*results.table("agent"), 0, "met") == "yes");
    CHECK(ofScheme(results, "agent", "bits_per_weight") <= 11);
    CHECK(ofScheme(results, "best", "sdc_ratio") < 5);
  }
  const Results coded =
      run(scratch, "protection",
          "[study]\ncode = 'sec-ded'\nredundancy = 0.08\nsearch = 'best'\ndraws = 2\nber = [0.001, 0.003]")
          .results;
  CHECK(ofScheme(coded, "best", "redundancy") <= 0.08);
  CHECK(ofScheme(coded, "best", "redundancy") > 0.04);
}

TEST_CASE("Codes and clamps attach to resiliency campaigns and sweeps, and reach the Inspector") {
  const Scratch scratch;
  const auto single = [&](const QString& protection) {
    return run(scratch, "resiliency", "[study]\ntrials = 20000\n[protection]\n" + protection).results;
  };
  const double plain = summaryValue<Estimate>(single(""), "failure_rate").value;
  for (const char* code : {"ideal", "hamming", "sec-ded", "bch", "tmr"})
    CHECK(summaryValue<std::int64_t>(single(filled("code = '%1'", code)), "masked") == 20000);
  CHECK_MENTIONS(scratch.exported(6, "cells"), "conv1.weight.check,0");
  CHECK(summaryValue<Estimate>(single("code = 'parity'\nbits = [30]"), "failure_rate").value < plain / 5);
  CHECK(summaryValue<Estimate>(single("activations = 'clamp'"), "failure_rate").value < plain / 2);

  const CampaignView sweep =
      run(scratch, "ber-sweep",
          "[faults]\nformat = 'int8'\n[study]\nber = 0.2\ndraws = 2\nlayer_draws = 1\n[protection]\ncode = "
          "'hamming'\nmasks = ['fc1 = 0xF0', 'conv1.weight=0b11']");
  CHECK(sweep.results.table("layer_points")->rows.size() == 5);
  CHECK_MENTIONS(scratch.exported(sweep.record.id, "faults"), "fc1.weight.check");
  CHECK(isFailure(inspectStored(scratch.campaigns(), sweep.record.id, {}).outcome));
}

TEST_CASE("Wrong protection is refused with its cause, before anything is stored") {
  const Scratch scratch;
  for (const auto& [protection, message] : std::vector<std::pair<QString, QString>>{
           {"bits = [7]", "no code"},
           {"code = 'tmr'\nbits = [8]", "bits 0 to 7"},
           {"code = 'tmr'\nmasks = ['conv9 = 1']", "none of the parameters"},
           {"code = 'tmr'\nmasks = ['fc1 = 0x100']", "more than its 8 bits"},
           {"code = 'tmr'\nmasks = ['fc1 = 011']", "Write it as"},
           {"code = 'tmr'\nmasks = ['fc1 = 1', 'fc1.weight = 2']", "two masks"},
           {filled("code = 'tmr'\nmasks = '%1'", scratch.write("cut.json", "{\"masks\": {")), "not JSON"},
           {filled("code = 'tmr'\nmasks = '%1'",
                   scratch.write("wide.json", R"({"format": "fp32", "masks": {}})")),
            "are for fp32"},
           {"code = 'bch'\nvalues = 9", "64 data bits at most"}}) {
    CHECK_MENTIONS(
        errorOf([&] { run(scratch, "ber-sweep", "[faults]\nformat = 'int8'\n[protection]\n" + protection); }),
        message);
  }
  CHECK_MENTIONS(errorOf([&] { run(scratch, "protection", "[study]\nsearch = 'none'"); }), "study.masks");
  CHECK_MENTIONS(errorOf([&] { run(scratch, "protection", "[study]\nber = 0"); }), "above 0");
  CHECK(scratch.campaigns().list().empty());
}

}  // namespace seula::test
