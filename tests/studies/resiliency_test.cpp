#include "core/campaign/preview.h"
#include "core/studies/registry.h"
#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {

namespace {

/// The CNN's biases are few enough to try each bit on each sample, and their tensors differ in size.
struct ExhaustiveTruth {
  ExhaustiveTruth(const QString& format, int bits)
      : common(filled("limit = 12\n[faults]\ntargets = ['biases']\nformat = '%1'\n", format)) {
    QString list = "layer,index,bit\n";
    for (const auto& [layer, size] :
         {std::pair{"conv1", 16}, {"conv2", 32}, {"conv3", 64}, {"fc1", 64}, {"fc2", 10}}) {
      for (int bit = 0; bit < bits * size; ++bit)
        list += filled("%1.bias,%2,%3\n", layer, bit / bits, bit % bits);
    }
    const Scratch scratch;
    results =
        scratch.campaigns()
            .start(settingsOf(exampleFile(
                       "replay", common + filled("list = '%1'", scratch.write("all.csv", list.toUtf8())))),
                   {})
            .results;
    rate = summaryValue<Estimate>(results, "failure_rate").value;
  }

  Results sampled(const QString& study, int seed) const {
    Settings settings = settingsOf(exampleFile("resiliency", common + "[study]\n" + study));
    settings.set("seed", seed);
    return runUnstored(settings, studyKinds(), {}, {}).value_or(Preview<Results>()).found;
  }

  /// Checks for bias, and gives how many of the intervals cover the truth.
  int covering(const QString& sampling, double margin, int seeds) const {
    int covered = 0;
    std::vector<double> values;
    for (int seed = 0; seed < seeds; ++seed) {
      const auto found = summaryValue<Estimate>(
          sampled(filled("sampling = '%1'\nmargin = %2", sampling, margin), seed), "failure_rate");
      CHECK(found.margin() <= margin);
      covered += found.low <= rate && rate <= found.high ? 1 : 0;
      values.push_back(found.value);
    }
    const Estimate mean = studentMean(values, 0.997);
    CAPTURE(sampling, rate, mean.value, mean.low, mean.high, covered);
    CHECK((mean.low <= rate && rate <= mean.high));
    return covered;
  }

  QString common;
  Results results;
  double rate = 0;
};

}  // namespace

TEST_CASE("Estimates are unbiased and cover the exhaustive truth") {
  const ExhaustiveTruth truth("q6.0", 6);
  REQUIRE(truth.rate > 0.02);
  for (const char* sampling : {"uniform", "cells"})
    CHECK(truth.covering(sampling, 0.012, 60) >= 53);  // of 57 expected; fewer has a chance of 1%
}

TEST_CASE("Guided estimates are unbiased and cover the exhaustive truth, in fewer trials") {
  const ExhaustiveTruth truth("fp32", 32);
  CHECK(truth.covering("guided", 0.005, 200) >= 186);
  const auto trialsOf = [&](const char* study) {
    return summaryValue<std::int64_t>(truth.sampled(study, 1), "trials");
  };
  CHECK(2 * trialsOf("margin = 0.002") < trialsOf("margin = 0.002\nsampling = 'uniform'"));

  const Results guided = truth.sampled("trials = 20_000", 1);
  const auto& exact = std::get<Bars>(truth.results.figure("layers")->content).rates;
  for (const auto [found, known] :
       std::views::zip(std::get<Bars>(guided.figure("layers")->content).rates, exact))
    CHECK(std::abs(found.estimate.value - known.estimate.value) <= 1.5 * found.estimate.margin());
}

TEST_CASE("Guided sampling weights its trials back, by class too, and takes any number of trials") {
  const Scratch scratch;
  const auto run = [&](const QString& more) {
    return scratch.campaigns().start(settingsOf(exampleFile("resiliency", more)), {}).results;
  };
  const QString common = "limit = 100\n[faults]\nlayers = 'conv3'\n[study]\n";
  const Results guided = run(common + "trials = 20_000");
  const std::vector<CsvRow> faults = parseCsv(scratch.exported(1, "faults"), ',');
  const QStringList& columns = faults.front().cells;
  double weights = 0;
  double weighted = 0;
  for (const CsvRow& row : faults) {
    const double weight = row.cells[columns.indexOf("weight")].toDouble();
    weights += weight;
    weighted += weight * row.cells[columns.indexOf("failures")].toInt();
  }
  const double rate = summaryValue<Estimate>(guided, "failure_rate").value;
  CHECK(std::abs(weights / 20'000 - 1) < 0.002);
  CHECK(std::abs(weighted / 20'000 / rate - 1) < 0.002);
  CHECK(static_cast<double>(summaryValue<std::int64_t>(guided, "failures")) > 5 * 20'000 * rate);

  const Results uniform = run(common + "trials = 60_000\nsampling = 'uniform'");
  for (std::size_t label = 0; label < 10; ++label) {
    CHECK(cell<double>(*guided.table("classes"), label, "low") <
          cell<double>(*uniform.table("classes"), label, "high"));
    CHECK(cell<double>(*guided.table("classes"), label, "high") >
          cell<double>(*uniform.table("classes"), label, "low"));
  }
  CHECK(summaryValue<Estimate>(run(common + "trials = 1"), "failure_rate").high > 0.9);
  // With unequal error rates there are no strata of known size.
  const Results spread = run("[memory]\nspread = 0.5\n[study]\ntrials = 3000");
  CHECK(summaryValue<Estimate>(spread, "failure_rate").value ==
        static_cast<double>(summaryValue<std::int64_t>(spread, "failures")) / 3000);
}

TEST_CASE("Sampling by cells gives each its share, and the total weights every bit equally") {
  const Scratch scratch;
  const Results results =
      scratch.campaigns()
          .start(settingsOf(exampleFile("resiliency", "[study]\nsampling = 'cells'\ntrials = 16000")), {})
          .results;
  CHECK(results.table("cells")->rows.size() == 160);
  for (const Row& cell : results.table("cells")->rows) CHECK(std::get<std::int64_t>(cell[2]) == 100);

  const std::vector<CsvRow> faults = parseCsv(scratch.exported(1, "faults"), ',');
  const QStringList& columns = faults.front().cells;
  double weighted = 0;
  for (const CsvRow& row : faults)
    weighted +=
        row.cells[columns.indexOf("failures")].toInt() * row.cells[columns.indexOf("weight")].toDouble();
  CHECK(std::abs(weighted / 16000 - summaryValue<Estimate>(results, "failure_rate").value) < 1e-12);

  std::int64_t outcomes = 0;
  for (const char* name : {"masked", "benign", "critical", "non_finite"})
    outcomes += summaryValue<std::int64_t>(results, name);
  CHECK(outcomes == 16000);
  CHECK_MENTIONS(errorOf([&] {
                   scratch.campaigns().start(
                       settingsOf(exampleFile("resiliency", "[study]\nsampling = 'cells'\ntrials = 100")),
                       {});
                 }),
                 "each of the 160 cells");
}

TEST_CASE("Both engines run the same trials to the same failures") {
  const Scratch scratch;
  const Settings settings = settingsOf(exampleFile("resiliency", "limit = 300\n[study]\ntrials = 3000"));
  for (const EngineKind kind : {EngineKind::Fast, EngineKind::Reference})
    scratch.campaigns().start(settings, {.engine = {.kind = kind}});
  CHECK(scratch.campaigns().view(2).record.engine == "reference");
  CHECK(scratch.exported(1, "cells") == scratch.exported(2, "cells"));
}

TEST_CASE("Under every fault model, the table of faults replays to the same outcomes") {
  const Scratch scratch;
  const auto comparable = [&](CampaignId id) {
    QStringList lines;
    for (CsvRow row : parseCsv(scratch.exported(id, "faults"), ',')) {
      row.cells[7] = row.cells[11] = "";  // masked, which rests on rounding, and the weight
      lines << row.cells.join('|');
    }
    return lines;
  };
  for (const char* model : {"'stuck-at-0'", "'stuck-at-1'", "'multi-bit'\nwidth = 4", "'burst'\nwidth = 6",
                            "'gaussian'\nsigma = 99"}) {
    CAPTURE(model);
    const QString common =
        "limit = 30\n[faults]\nformat = 'q6.10'\ntargets = ['weights', 'inputs', 'activations']\n";
    const CampaignView drawn = scratch.campaigns().start(
        settingsOf(exampleFile(
            "resiliency", filled("%1model = %2\n[study]\nsampling = 'cells'\ntrials = 1500", common, model))),
        {});
    CHECK(summaryValue<std::int64_t>(drawn.results, "failures") > 0);
    const QString list = scratch.write("list.csv", scratch.exported(drawn.record.id, "faults").toUtf8());
    const CampaignView replayed = scratch.campaigns().start(
        settingsOf(exampleFile("replay", filled("%1list = '%2'", common, list))), {});
    CHECK((comparable(replayed.record.id) == comparable(drawn.record.id)));
  }
}

TEST_CASE("Filters leave the other layers and bits out of the trials, the figures and the total") {
  const Scratch scratch;
  const auto run = [&](const char* sampling) {
    const QString more = filled(
        "limit = 50\n[faults]\nlayers = ['conv1', 'fc2']\nbits = [0, 30]\n[study]\nsampling = '%1'\ntrials = "
        "8000",
        sampling);
    return scratch.campaigns().start(settingsOf(exampleFile("resiliency", more)), {}).results;
  };
  const Results byCells = run("cells");
  const auto& heatmap = std::get<Heatmap>(byCells.figure("heatmap")->content);
  CHECK(heatmap.rows.labels == QStringList{"conv1.weight", "fc2.weight"});
  CHECK(heatmap.columns.labels == QStringList{"30", "0"});
  CHECK(std::ranges::all_of(heatmap.cells, [](const Rate& cell) { return cell.trials == 2000; }));
  const auto one = summaryValue<Estimate>(byCells, "failure_rate");
  for (const char* sampling : {"uniform", "guided"}) {
    const auto other = summaryValue<Estimate>(run(sampling), "failure_rate");
    CHECK((one.low > 0.05 && one.low < other.high && other.low < one.high));
  }
}

}  // namespace seula::test
