#include "core/support/files.h"
#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

Settings small(const QString& more) {
  return settingsOf(
      exampleFile("near-threshold", "limit = 60\n[study]\nchips = 2\n" + more, ":/examples", "mlp"));
}

}  // namespace

TEST_CASE("Timing errors start above 1x, each mitigation puts them off, and boosting costs energy") {
  const Scratch scratch;
  const Results results =
      scratch.campaigns().start(small("frequencies = [3, 1, 1.5, 1]\nvoltages = [0.4, 0.7]"), {}).results;
  const Table& points = *results.table("points");
  REQUIRE(points.rows.size() == 12);
  const auto at = [&](int mitigation, int frequency, const QString& column) {
    return cell<double>(points, 3 * mitigation + frequency, column);
  };
  for (int mitigation = 0; mitigation < 4; ++mitigation) {
    CHECK(at(mitigation, 0, "nute") + at(mitigation, 0, "detected") + at(mitigation, 0, "boost_energy") == 0);
    CHECK(at(mitigation, 0, "nacc") == 1);
    CHECK(at(mitigation, 2, "nute") > at(mitigation, 1, "nute"));
  }
  CHECK(at(0, 1, "nute") > 0);
  CHECK(at(1, 1, "nute") == 0);
  CHECK(at(0, 2, "nacc") < 0.4);
  CHECK(at(3, 2, "nacc") > 0.6);
  CHECK(at(0, 2, "energy") < at(0, 0, "energy"));
  CHECK(std::abs(at(3, 2, "energy") - at(3, 2, "boost_energy") - at(2, 2, "energy")) < 1e-9);

  const Table& voltages = *results.table("voltages");
  CHECK(cell<double>(voltages, 0, "nute") == 0);
  CHECK(cell<double>(voltages, 0, "energy") > at(0, 0, "energy"));
  CHECK(cell<double>(voltages, 1, "nute") > 0);
  CHECK(summaryValue<double>(results, "delay_r_squared") > 0.8);
  for (const Table& table : {points, voltages}) {
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      if (cell<QString>(table, row, "met") == "yes")
        CHECK(cell<double>(table, row, "energy") >= summaryValue<double>(results, "energy"));
    }
  }
  for (const Table& table : results.tables) CHECK_MENTIONS(scratch.exported(1, table.name), "not silicon");
  for (const Figure& figure : results.figures) CHECK(csvOf(dataOf(figure)).contains("not from silicon"));
}

TEST_CASE("An accuracy that no operating point keeps is reported as such") {
  const Results results = Scratch().campaigns().start(small("frequencies = 5\nvoltages = []"), {}).results;
  CHECK_MENTIONS(results.finding, "No operating point keeps");
  CHECK(results.table("voltages")->rows.empty());
}

TEST_CASE("An exported delay table gives the same results, and a coarse one in any unit others") {
  const Scratch scratch;
  const auto pointsWith = [&](const QString& table) {
    const QString key =
        table.isEmpty() ? table : filled("delays = '%1'", scratch.write("delays.csv", table.toUtf8()));
    return scratch.exported(
        scratch.campaigns().start(small("frequencies = 2\nvoltages = []\n[array]\n" + key), {}).record.id,
        "points");
  };
  const QString fitted = pointsWith({});
  CHECK(pointsWith(scratch.exported(1, "delays")) == fitted);
  const auto byWeight = [](const QString& unit) {
    QString table = "Weight_Bits;Delay\r\n";
    for (int bits = 0; bits <= 8; ++bits) table += filled("%1;%2,5%3\r\n", bits, bits, unit);
    return table;
  };
  CHECK(pointsWith(byWeight("")) != fitted);
  CHECK(pointsWith(byWeight("")) == pointsWith(byWeight("e2")));
}

TEST_CASE("What lies outside the model's range is refused, with the range") {
  const Scratch scratch;
  const auto delays = [&](const QByteArray& table) {
    return filled("[array]\ndelays = '%1'", scratch.write("delays.csv", table));
  };
  const auto refusal = [&](const QString& more) {
    return errorOf([&] { scratch.campaigns().start(small(more), {}); });
  };
  CHECK_MENTIONS(refusal("voltage = 450"), "from 0.2 to 1.2, not 450");
  CHECK_MENTIONS(refusal("frequencies = [1, 0]"), "from 0.1 to 10, not 0");
  CHECK_MENTIONS(refusal("frequencies = []"), "one frequency at least");
  CHECK_MENTIONS(refusal(delays("carry_bits,delay\n25,1")),
                 "Line 2: carry_bits must be a whole number from 0 to 24");
  CHECK_MENTIONS(refusal(delays("carry_bits,delay\n0,-1")), "delay must be a number from 0 to");
  CHECK_MENTIONS(refusal(delays("carry_bits,delay\n0,1")), "no delay for carry_bits = 1");
  CHECK_MENTIONS(refusal(delays("carry_bits,weight,delay\n0,0,1\n0,1,2")), "Line 3 gives a second delay");
  CHECK_MENTIONS(refusal(delays("toggles,ps\n0,1")), "weight_bits (0 to 8)");
}

TEST_CASE("Both searches get the same budget, and the tuned network opens in other studies") {
  const Scratch scratch;
  const CampaignView view = scratch.campaigns().start(
      settingsOf(
          exampleFile("near-threshold",
                      "limit = 600\n[study]\nnetwork = 'tuned'\nfrequencies = 1\nvoltages = []\nchips = "
                      "2\n[tuning]\nagents = 2\niterations = 1\nepochs = 3\nsamples = 200\nfrequency = 1.5")),
      {.engine = {.threads = 2}});
  const QString candidates = scratch.exported(1, "candidates");
  CHECK(candidates.count("\nrandom,") == 6);
  CHECK(candidates.count("\npredators,") == 6);
  CHECK(view.results.table("networks")->rows.size() == 12);

  scratch.campaigns().save(1, "safetensors", scratch.path("tuned.safetensors"), {});
  Settings replay = settingsOf(exampleFile("baseline", ""));
  replay.set("model.path", scratch.path("tuned.safetensors"));
  CHECK(summaryValue<double>(scratch.campaigns().start(replay, {}).results, "accuracy") > 0.5);
  CHECK(scratch.campaigns().start(small("frequencies = 1\nvoltages = []"), {}).productNames.isEmpty());
}

}  // namespace seula::test
