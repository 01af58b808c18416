#include "core/studies/inspector/inspector.h"

#include "core/campaign/trial_list.h"
#include "core/studies/inspector/stored_trial.h"
#include "core/support/files.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

const Matrix& spreadOf(const Inspection& inspection) {
  return std::get<Matrix>(inspection.results.figure("spread")->content);
}

}  // namespace

TEST_CASE("Every stored trial has the same outcome in the Inspector") {
  const Scratch scratch;
  const Campaigns campaigns = scratch.campaigns();
  for (const auto& [kind, more] :
       {std::pair{"resiliency", "[faults]\nbits = [29, 30]\n[study]\ntrials = 80"},
        {"resiliency",
         "[faults]\nmodel = 'burst'\nwidth = 9\nformat = 'q6.10'\ntargets = ['activations', 'inputs', "
         "'weights']\nbits = [12, 13, 14, 15]\n[study]\ntrials = 120"},
        {"resiliency", "[faults]\nmodel = 'gaussian'\nsigma = 300\n[study]\ntrials = 80"},
        {"ber-sweep",
         "[faults]\ntargets = ['weights', 'activations']\n[study]\nber = [3e-6, 3e-5]\ndraws = "
         "2\nlayer_draws = 1"},
        {"ber-sweep",
         "[faults]\nformat = 'fp8-e5m2'\ntargets = ['weights', 'activations']\n[study]\nber = 1e-4\ndraws = "
         "9"},
        {"worst-case", "[faults]\nformat = 'int8'\n[study]\nmax_flips = 4\nrandom_draws = 0"}}) {
    CAPTURE(kind, more);
    const CampaignView view =
        campaigns.start(settingsOf(exampleFile(kind, QString("limit = 12\n") + more)), {});
    const auto inspector = Inspector::open({view.settings, view.record.inputs});
    const TrialList list(campaigns, view.record.id, {});
    int failures = 0;
    for (const TrialEntry& trial : list.entries(0, list.size())) {
      const Outcome again =
          inspector->inspect(inspector->probeOf(trial.sample, list.upsets(trial.faultSet, trial.sample)), {})
              .outcome;
      REQUIRE(std::max(again, Outcome::Benign) == std::max(trial.outcome, Outcome::Benign));
      failures += isFailure(again) ? 1 : 0;
    }
    CHECK(failures > 0);
    CHECK(TrialList(campaigns, view.record.id, {.failuresOnly = true}).size() == failures);
    CHECK(isFailure(inspectStored(campaigns, view.record.id, {}).outcome));
  }
}

TEST_CASE("Each cell and bar leads to as many trials and failures as it shows") {
  const Scratch scratch;
  const Campaigns campaigns = scratch.campaigns();
  for (const auto& [kind, more] :
       {std::pair{"resiliency", "[faults]\nbits = [3, 30]\n[study]\ntrials = 3000"},
        {"ber-sweep", "[study]\nber = [1e-5, 1e-4]\ndraws = 1\nlayer_draws = 3"}}) {
    const CampaignView view =
        campaigns.start(settingsOf(exampleFile(kind, QString("limit = 50\n") + more)), {});
    std::vector<Rate> rates;
    for (const Figure& figure : view.results.figures) {
      if (const auto* heatmap = std::get_if<Heatmap>(&figure.content)) rates.append_range(heatmap->cells);
      if (const auto* bars = std::get_if<Bars>(&figure.content)) rates.append_range(bars->rates);
    }
    const std::vector<std::int64_t> labels = Inspector::open({view.settings})->labels();
    REQUIRE(rates.size() >= 10);
    for (const Rate& rate : rates) {
      if (rate.trials == 0) continue;
      const TrialFilter filter = rate.source.value_or(TrialFilter());
      CHECK(TrialList(campaigns, view.record.id, {.filter = filter, .labels = labels}).size() == rate.trials);
      CHECK(TrialList(campaigns, view.record.id, {.filter = filter, .failuresOnly = true, .labels = labels})
                .size() == rate.events);
    }
  }
  const TrialList list(campaigns, 2, {});
  const std::vector<TrialEntry> page = list.entries(149, 3);
  REQUIRE(page.size() == 3);
  CHECK(std::pair(page[0].faultSet, page[0].sample) == std::pair(2L, 49L));
  CHECK(std::pair(page[2].faultSet, page[2].sample) == std::pair(3L, 1L));
  CHECK(list.entries(list.size() - 1, 10).size() == 1);
}

TEST_CASE("A flip spreads from its layer on, and flipping it back leaves nothing") {
  const auto inspector = Inspector::open({settingsOf(exampleFile("baseline", "limit = 20"))});
  Probe probe{.sample = 3, .target = 1, .element = 40};
  probe.toggle(31);
  const Inspection flipped = inspector->inspect(probe, {});
  CHECK(flipped.word.valueAfter == -flipped.word.valueBefore);
  CHECK(flipped.word.address == Address{18 + 5, 0, 0});  // after the 144 weights of conv1, eight to an entry
  const Matrix& spread = spreadOf(flipped);
  const qsizetype columns = spread.columns.labels.size();
  CHECK(spread.values[0] == 0);
  CHECK((spread.values[columns] > 0 && spread.values[columns] <= 1.0 / 32));  // in one channel
  CHECK(spread.values[2 * columns] > spread.values[columns]);
  probe.toggle(31);
  CHECK(probe.upsets.empty());
  CHECK(std::ranges::max(spreadOf(inspector->inspect(probe, {})).values) == 0);
  CHECK_MENTIONS(errorOf([&] { inspector->inspect({.sample = 20}, {}); }), "samples 0 to 19");
}

TEST_CASE("A harmful flip fails, and its rarity is that of a campaign on the same sample") {
  const Scratch scratch;
  const auto inspector = Inspector::open({settingsOf(exampleFile("baseline", "limit = 1"))});
  const HarmfulFlip found = inspector->findHarmfulFlip(0, 0, {});
  CHECK(inspector->inspect(found.probe.value_or(Probe()), {}).outcome == Outcome::Critical);
  CHECK(inspector->findHarmfulFlip(0, 0, {}).probe == found.probe);
  CHECK(inspector->findHarmfulFlip(0, 1, {}).probe != found.probe);
  const Results results =
      scratch.campaigns()
          .start(settingsOf(exampleFile("resiliency", "limit = 1\n[study]\ntrials = 100_000")), {})
          .results;
  const double rate = summaryValue<Estimate>(results, "failure_rate").value;
  CHECK((found.rarity.estimate.low < rate && rate < found.rarity.estimate.high));
}

TEST_CASE("A stored trial is not shown on another model") {
  const Scratch scratch;
  scratch.copyExamples();
  scratch.campaigns().start(
      settingsOf(exampleFile("resiliency", "limit = 5\n[study]\ntrials = 9", scratch.path("."))), {});
  CHECK_MENTIONS(errorOf([&] { inspectStored(scratch.campaigns(), 1, {.faultSet = 9}); }), "no fault set 9");
  scratch.write("cnn.safetensors", readFile(scratch.path("mlp.safetensors")));
  CHECK_MENTIONS(errorOf([&] { inspectStored(scratch.campaigns(), 1, {}); }), "has changed");
}

}  // namespace seula::test
