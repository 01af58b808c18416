#include <random>
#include <set>

#include "core/stats/roc.h"
#include "core/studies/inspector/stored_trial.h"
#include "core/studies/supervisor/split.h"
#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

CampaignView train(const Scratch& scratch, const QString& more, const QString& network = "cnn") {
  return scratch.campaigns().start(settingsOf(exampleFile("supervisor", more, ":/examples", network)), {});
}

std::vector<std::int64_t> column(const Table& table, const QString& name) {
  std::vector<std::int64_t> numbers;
  numbers.reserve(table.rows.size());
  for (std::size_t row = 0; row < table.rows.size(); ++row)
    numbers.push_back(cell<std::int64_t>(table, row, name));
  return numbers;
}

}  // namespace

TEST_CASE("No image, and no copy of one, is on two sides of a split") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    const std::int64_t folds = 2 + static_cast<std::int64_t>(seed) % 9;
    std::vector<ScreenedImage> images(500);
    for (ScreenedImage& image : images) {
      image.fingerprint = random() % 400;  // many come twice, some under another label
      image.label = static_cast<std::int32_t>(random() % 7);
      image.answer = random() % 5 == 0 ? 0 : image.label;
    }
    const Split split(images, folds, seed);
    std::vector<int> tests(images.size());
    for (std::int64_t fold = 0; fold < folds; ++fold) {
      std::map<std::uint32_t, std::set<Split::Role>> roles;
      std::map<Split::Role, double> sizes;
      for (const auto [number, image] : images | std::views::enumerate) {
        const Split::Role role = split.roleOf(number, fold);
        if (roles[image.fingerprint].insert(role).second) ++sizes[role];
        tests[number] += role == Split::Role::Test ? 1 : 0;
      }
      CHECK(std::ranges::all_of(roles, [](const auto& each) { return each.second.size() == 1; }));
      CHECK(std::abs(sizes[Split::Role::Training] / sizes[Split::Role::Validation] - 4) < 1);
    }
    CHECK(std::ranges::count(tests, 1) == std::ssize(tests));
  }
}

TEST_CASE("A threshold keeps new scores within its budget of false alarms") {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test has to repeat
  std::uniform_real_distribution<float> score;
  for (const int count : {99, 150, 1000}) {
    double sum = 0;
    for (int repeat = 0; repeat < 2000; ++repeat) {
      std::vector<float> earlier(count);
      std::ranges::generate(earlier, [&] { return score(random); });
      std::ranges::sort(earlier, std::greater{});
      sum += 1 - thresholdWithin(0.01, earlier);
    }
    CHECK(sum / 2000 < 0.0106);
    CHECK(sum / 2000 > 0.006);
  }
}

TEST_CASE("A supervisor's data set has the paper's composition, and the extended one beats every baseline") {
  const Scratch scratch;
  const Results results = train(scratch, "[study]\nrows = 4000\nfolds = 4\nepochs = 20").results;
  CHECK(results.caveats.isEmpty());
  const std::vector<std::int64_t> rows = column(*results.table("dataset"), "rows");
  CHECK(std::vector(rows.begin(), rows.begin() + 6) ==
        std::vector<std::int64_t>{1800, 200, 900, 100, 1000, 1000});
  CHECK(rows[6] + rows[7] == 400);
  for (const auto& [name, count] :
       {std::pair{"correct", 100}, {"silent_biases", 10}, {"errors_weights", 180}})
    CHECK(column(*results.table("composition"), name) == std::vector<std::int64_t>(10, count));

  const Table& baselines = *results.table("baselines");
  for (const std::size_t row : {1, 2, 3}) {
    CHECK(cell<double>(baselines, 0, "auroc") > cell<double>(baselines, row, "auroc"));
    CHECK(cell<double>(baselines, 0, "recall") > cell<double>(baselines, row, "recall"));
  }
  CHECK(summaryValue<Estimate>(results, "false_alarm_rate").low < 0.01);
  CHECK_MENTIONS(inspectStored(scratch.campaigns(), 1, {}).verdict, "the error is");
}

TEST_CASE("With shuffled labels, a supervisor is no better than chance") {
  const Scratch scratch;
  for (const char* variant : {"paper", "extended"}) {
    const Results results =
        train(scratch,
              filled("[study]\nrows = 4000\nfolds = 3\nepochs = 8\nlabels = 'shuffled'\nvariant = '%1'",
                     variant))
            .results;
    CHECK(std::abs(summaryValue<Estimate>(results, "auroc").value - 0.5) < 0.035);
    CHECK_MENTIONS(results.finding, "shuffled labels");
  }
}

TEST_CASE("A harvest that falls short stops at its budget, says so, and keeps half of the rows errors") {
  const Scratch scratch;
  const Results results =
      train(scratch, "limit = 150\n[study]\nfolds = 2\nepochs = 2\nbudget = 3000").results;
  CHECK(summaryValue<std::int64_t>(results, "trials") == 3000);
  const std::vector<std::int64_t> rows = column(*results.table("dataset"), "rows");
  CHECK(rows[0] + rows[1] == rows[2] + rows[3] + rows[4]);
  for (const char* part : {"too few images a class", "The images allow", "budget of 3,000 trials",
                           "too few to keep false alarms"})
    CHECK_MENTIONS(results.caveats.join(' '), part);

  const CampaignView harmless =
      train(scratch, "limit = 99\n[faults]\nformat = 'fp32'\nbits = [0]\n[study]\nbudget = 500");
  CHECK(harmless.record.status == Status::Failed);
  CHECK_MENTIONS(harmless.record.error, "nothing to learn from");
  CHECK_MENTIONS(errorOf([&] { scratch.campaigns().save(2, "onnx", scratch.path("no.onnx")); }),
                 "has not finished");
}

TEST_CASE("A supervisor takes other formats, a network without convolutions, and few targets") {
  const Scratch scratch;
  const Results wide =
      train(scratch, "[faults]\nformat = 'fp32'\n[study]\nrows = 1000\nfolds = 2\nepochs = 20").results;
  CHECK(summaryValue<std::int64_t>(wide, "non_finite") > 0);
  CHECK(summaryValue<Estimate>(wide, "auroc").value > 0.9);
  const Results narrow =
      train(scratch, "[faults]\nlayers = ['fc5']\n[study]\nrows = 400\nepochs = 2\nbudget = 20000", "mlp")
          .results;
  CHECK(summaryValue<std::int64_t>(narrow, "rows") > 300);
}

TEST_CASE("Settings that a supervisor cannot follow are refused before anything is stored") {
  const Scratch scratch;
  for (const auto& [more, message] :
       {std::pair{"limit = 49", "need at least 50 samples"},
        {"[faults]\ntargets = ['inputs']", "faults in parameters"},
        {"[study]\nthreshold = 1\nfalse_alarms = 0.1", "Leave one of them out"}}) {
    CHECK_MENTIONS(errorOf([&] { train(scratch, more); }), message);
  }
  CHECK(scratch.campaigns().list().empty());
}

TEST_CASE("A sweep judges each image by the fold that held it out, and refuses another model's supervisor") {
  const Scratch scratch;
  const CampaignView trained =
      train(scratch, "[study]\nrows = 2000\nfolds = 3\nepochs = 10\nfalse_alarms = 0.1");
  const auto sweep = [&](const QString& study, const QString& network = "cnn") {
    const QString more = "[faults]\nformat = 'q6.10'\ntargets = ['weights', 'biases']\n[study]\n" + study;
    return scratch.campaigns().start(settingsOf(exampleFile("ber-sweep", more, ":/examples", network)), {});
  };
  const Table table =
      *sweep("supervisor = 1\nber = [0, 1e-4, 0.01, 0.5]\ndraws = 3").results.table("supervisor");
  CHECK(std::abs(cell<double>(table, 0, "false_alarms") -
                 summaryValue<Estimate>(trained.results, "false_alarm_rate").value) < 1e-9);
  CHECK(cell<double>(table, 0, "reloaded_accuracy") == cell<double>(table, 0, "network_accuracy"));
  CHECK(cell<double>(table, 1, "reloaded_accuracy") > cell<double>(table, 1, "network_accuracy") + 0.1);
  for (const std::size_t farBeyondItsTraining : {2, 3})
    CHECK(cell<double>(table, farBeyondItsTraining, "recall") == 1);
  const Table deaf =
      *sweep("supervisor = 1\nber = 1e-4\ndraws = 1\nthreshold = 1e6").results.table("supervisor");
  CHECK(cell<double>(deaf, 0, "recall") == 0);

  CHECK_MENTIONS(errorOf([&] { sweep("supervisor = 1", "mlp"); }), "another model");
  CHECK_MENTIONS(errorOf([&] { sweep("supervisor = 2"); }), "It takes: supervisor");
  scratch.campaigns().remove(1);
  CHECK_MENTIONS(errorOf([&] { sweep("supervisor = 1"); }), "no campaign 1");
  CHECK(scratch.campaigns().view(2).results.figure("supervisor") != nullptr);
  CHECK_MENTIONS(inspectStored(scratch.campaigns(), 2, {}).verdict, "No verdict");
}

}  // namespace seula::test
