#include "core/campaign/preview.h"
#include "core/studies/registry.h"
#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {

TEST_CASE("Estimates are unbiased and cover the exhaustive truth") {
  // The CNN's biases are few enough to try each bit on each sample, and their tensors differ in size.
  const Scratch scratch;
  const QString common = "limit = 12\n[faults]\ntargets = ['biases']\nformat = 'q6.0'\n";
  QString list = "layer,index,bit\n";
  for (const auto& [layer, size] :
       {std::pair{"conv1", 16}, {"conv2", 32}, {"conv3", 64}, {"fc1", 64}, {"fc2", 10}}) {
    for (int bit = 0; bit < 6 * size; ++bit) list += filled("%1.bias,%2,%3\n", layer, bit / 6, bit % 6);
  }
  const Settings exhaustive = settingsOf(
      exampleFile("replay", common + filled("list = '%1'", scratch.write("all.csv", list.toUtf8()))));
  const double truth =
      summaryValue<Estimate>(scratch.campaigns().start(exhaustive, {}).results, "failure_rate").value;
  REQUIRE(truth > 0.02);

  constexpr int seeds = 60;
  for (const char* study : {"margin = 0.012", "margin = 0.012\nsampling = 'cells'"}) {
    Settings settings = settingsOf(exampleFile("resiliency", common + "[study]\n" + study));
    int covered = 0;
    double sum = 0;
    for (int seed = 0; seed < seeds; ++seed) {
      settings.set("seed", seed);
      const auto rate = summaryValue<Estimate>(
          runUnstored(settings, studyKinds(), {}, {}).value_or(Preview<Results>()).found, "failure_rate");
      CHECK(rate.margin() <= 0.012);
      covered += rate.low <= truth && truth <= rate.high ? 1 : 0;
      sum += rate.value;
    }
    CAPTURE(study, truth);
    CHECK(covered >= 53);                           // of 57 expected; fewer has a chance of 1%
    CHECK(std::abs(sum / seeds - truth) < 0.0024);  // three standard errors
  }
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
  const auto other = summaryValue<Estimate>(run("uniform"), "failure_rate");
  CHECK((one.low > 0.05 && one.low < other.high && other.low < one.high));
}

}  // namespace seula::test
