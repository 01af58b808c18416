#include "core/campaign/comparison.h"
#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

CampaignView sweep(const Scratch& scratch, const QString& more, const RunOptions& options = {}) {
  return scratch.campaigns().start(settingsOf(exampleFile("ber-sweep", "limit = 60\n" + more)), options);
}

double numberAt(const CampaignView& view, const QString& table, std::size_t row, const QString& column) {
  const Table& found = *view.results.table(table);
  return std::get<double>(found.rows.at(row).at(found.columns.indexOf(column)));
}

}  // namespace

TEST_CASE("The default sweep has 13 rates of 100 draws, and the whole curve from its first results") {
  const Scratch scratch;
  std::optional<qsizetype> firstPoints;
  RunOptions options{.liveResults = true};
  options.onProgress = [&](const Progress& progress) {
    const qsizetype points =
        std::get<Curves>(progress.view->results.figure("accuracy")->content).series[0].points.size();
    if (points > 0 && !firstPoints) firstPoints = points;
  };
  const CampaignView view = sweep(scratch, "", options);
  CHECK(firstPoints == 13);
  CHECK(summaryValue<std::int64_t>(view.results, "trials") == 13L * 100 * 60);
  CHECK(numberAt(view, "points", 0, "ber") == 1e-8);
  CHECK(numberAt(view, "points", 12, "ber") == 1e-2);
  CHECK(numberAt(view, "points", 12, "non_finite") == 1);
  CHECK(numberAt(view, "points", 12, "sdc_ratio") == 100);

  const double limit = summaryValue<double>(view.results, "fault_free_accuracy") - 0.01;
  std::size_t tooLow = 0;
  while (numberAt(view, "points", tooLow, "accuracy") >= limit) ++tooLow;
  CHECK(summaryValue<double>(view.results, "max_ber") == numberAt(view, "points", tooLow - 1, "ber"));
  const auto& roc = std::get<Curves>(view.results.figure("roc")->content).series;
  CHECK_MENTIONS(roc[12].name, "undefined");  // no finite answer
  CHECK_FALSE(roc[6].points.isEmpty());
}

TEST_CASE("A rate of 0 changes nothing, and a rate of 1 hits every bit") {
  const Scratch scratch;
  const CampaignView view =
      sweep(scratch, "[faults]\nformat = 'int4'\nlayers = 'conv1'\n[study]\nber = [1, 0]\ndraws = 2");
  CHECK(numberAt(view, "points", 0, "mean_flips") == 16 * 9 * 4);
  CHECK(numberAt(view, "points", 1, "accuracy") == summaryValue<double>(view.results, "fault_free_accuracy"));
  CHECK(numberAt(view, "points", 1, "failure_rate") == 0);
  CHECK(summaryValue<double>(view.results, "max_ber") == 0);
}

TEST_CASE("Both engines give the same sweep under every fault model, in parameters and in activations") {
  const Scratch scratch;
  for (const char* faults :
       {"model = 'stuck-at-1'\nformat = 'fp16'", "model = 'stuck-at-0'\nformat = 'fp8-e5m2'",
        "model = 'gaussian'\nsigma = 30",
        "model = 'multi-bit'\nformat = 'q6.10'\ntargets = ['weights', 'biases']",
        "model = 'burst'\nwidth = 5\nformat = 'int8'",
        "targets = ['weights', 'activations', 'inputs']\nbits = [22, 23, 24, 25, 26, 31]"}) {
    CAPTURE(faults);
    const QString more =
        filled("[faults]\n%1\n[memory]\nspread = 0.5\n[study]\nber = [1e-5, 1e-2]\ndraws = 3", faults);
    const CampaignView fast = sweep(scratch, more);
    const CampaignView reference = sweep(scratch, more, {.engine = {.kind = EngineKind::Reference}});
    CHECK(scratch.exported(fast.record.id, "draws") == scratch.exported(reference.record.id, "draws"));
    CHECK(numberAt(fast, "points", 1, "failure_rate") > 0);
  }
}

TEST_CASE("The heatmap's draws hit one layer each, among those that the filter leaves") {
  const Scratch scratch;
  const CampaignView view = sweep(
      scratch,
      "[faults]\nlayers = ['conv*']\nbits = 30\n[study]\nber = [1e-2, 1e-9]\ndraws = 1\nlayer_draws = 4");
  const auto& heatmap = std::get<Heatmap>(view.results.figure("layers")->content);
  CHECK(heatmap.rows.labels == QStringList{"conv1.weight", "conv2.weight", "conv3.weight"});
  CHECK(heatmap.columns.labels == QStringList{"1e-9", "1e-2"});
  CHECK(heatmap.cells[2].events == 0);
  CHECK(heatmap.cells[3].events > 100);
  CHECK(heatmap.cells[3].trials == 4L * 60);
  std::map<QString, QString> layerOfSet;
  for (const CsvRow& row : parseCsv(scratch.exported(1, "draws"), ','))
    layerOfSet[row.cells[0]] = row.cells[3];
  for (const CsvRow& row : parseCsv(scratch.exported(1, "faults"), ',') | std::views::drop(1)) {
    REQUIRE(row.cells[6] == "30");
    REQUIRE(row.cells[8].startsWith(layerOfSet[row.cells[0]].isEmpty() ? "conv" : layerOfSet[row.cells[0]]));
  }
}

TEST_CASE("A sweep's table of faults replays to the same failures") {
  const Scratch scratch;
  const CampaignView view =
      sweep(scratch, "[faults]\nformat = 'int8'\nmodel = 'burst'\n[study]\nber = 0.02\ndraws = 3");
  const QString list = filled("limit = 60\n[faults]\nformat = 'int8'\nlist = '%1'",
                              scratch.write("list.csv", scratch.exported(1, "faults").toUtf8()));
  const Results replayed = scratch.campaigns().start(settingsOf(exampleFile("replay", list)), {}).results;
  CHECK(summaryValue<std::int64_t>(replayed, "trials") == 180);
  CHECK(summaryValue<Estimate>(replayed, "failure_rate").value ==
        numberAt(view, "points", 0, "failure_rate"));
  CHECK(numberAt(view, "points", 0, "failure_rate") > 0.1);
}

TEST_CASE("While a sweep runs, a draw without faults loses nothing, whichever samples it has seen") {
  const Scratch scratch;
  int reports = 0;
  RunOptions options{.liveResults = true};
  options.onProgress = [&](const Progress& progress) {
    if (progress.view->results.table("points")->rows.empty()) return;
    CHECK(numberAt(*progress.view, "points", 0, "sdc_ratio") == 0);
    ++reports;
  };
  scratch.campaigns().start(settingsOf(exampleFile("ber-sweep", "[study]\nber = [0, 1e-5]\ndraws = 60")),
                            options);
  CHECK(reports > 0);
}

TEST_CASE("Activations that saturate are counted") {
  const Scratch scratch;
  const auto saturatedIn = [&](const char* format) {
    const QString more =
        filled("[faults]\nformat = '%1'\ntargets = 'activations'\n[study]\nber = 0\ndraws = 1", format);
    return summaryValue<std::int64_t>(sweep(scratch, more).results, "saturated");
  };
  CHECK(saturatedIn("q2.6") > 1000);
  CHECK(saturatedIn("q12.4") == 0);
}

TEST_CASE("Sweeps are laid over each other, with the settings in which they differ") {
  const Scratch scratch;
  const CampaignView first = sweep(scratch, "[study]\ndraws = 2");
  const std::vector others{sweep(scratch, "[faults]\nformat = 'int8'\n[study]\ndraws = 2")};
  const Results results = overlaid(first, others);
  const auto& curves = std::get<Curves>(results.figure("accuracy")->content);
  REQUIRE(curves.series.size() == 2);
  CHECK(curves.series[1].points.back().y() == numberAt(others[0], "points", 12, "accuracy"));
  CHECK(curves.note == "The campaigns differ in: faults.format.");
  const std::vector baseline{scratch.campaigns().start(settingsOf(exampleFile("baseline", "limit = 5")), {})};
  CHECK_MENTIONS(errorOf([&] { overlaid(first, baseline); }), "is a baseline");
}

TEST_CASE("Impossible rates and filters that match nothing are refused, and nothing is stored") {
  const Scratch scratch;
  for (const auto& [more, message] :
       {std::pair{"[study]\nber = [1e-3, 1.5]", "1.5, but a bit error rate must be between 0 and 1"},
        {"[study]\nber = -1e-3", "between 0 and 1"},
        {"[study]\nber = []", "study.ber is empty"},
        {"[study]\nber = nan", "list of numbers"},
        {"[study]\ndraws = 20000", "the limit is"},
        {"[faults]\nlayers = ['conv1', 'conv9']", "\"conv9\" in faults.layers matches nothing"},
        {"[faults]\nlayers = 'conv'", "matches nothing"},
        {"[faults]\nlayers = []", "matches nothing"},
        {"[faults]\nformat = 'int8'\nbits = [7, 8]", "8 in faults.bits matches nothing"},
        {"[faults]\nbits = 1.5", "matches nothing"},
        {"[faults]\ntargets = 'norms'", "nothing of the kinds"},
        {"[faults]\nmodel = 'gaussian'\nbits = 3", "does not apply"},
        {"[faults]\nmodel = 'burst'\nwidth = 65", "a memory word has 64"},
        {"[memory]\ninterleave = 3", "does not divide"},
        {"[memory]\nword_bits = 16", "too few for the 32 bits"}}) {
    CHECK_MENTIONS(errorOf([&] { sweep(scratch, more); }), message);
  }
  CHECK(scratch.campaigns().list().empty());
}

}  // namespace seula::test
