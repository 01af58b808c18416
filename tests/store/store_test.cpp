#include "core/store/store.h"

#include <SQLiteCpp/Database.h>

#include "core/campaign/comparison.h"
#include "core/campaign/merge.h"
#include "core/studies/registry.h"
#include "core/support/files.h"
#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

constexpr auto create = Store::Mode::CreateIfMissing;

SQLite::Database rawDatabase(const QString& path) {
  return {path.toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
}

}  // namespace

TEST_CASE("A fault set's outcomes grow piece by piece, and pieces that do not fit are refused whole") {
  using enum Outcome;
  const Scratch scratch;
  Store store(scratch.path("campaigns.db"), create);
  CampaignRecord record;
  const Store::Claim claim = store.create(record, {"first"});
  const auto commit = [&](std::int64_t firstSample, const std::vector<Outcome>& outcomes, const char* state) {
    const Records records{
        .rows = {{7, 3, 0.5, firstSample, {{1, 4'000'000'000, 0xFFFFFFFF, 0x7FFFFFFF}}, outcomes}}};
    store.commit(record, {state}, {&records, 1});
  };
  commit(0, {Masked, Critical, NonFiniteChanged}, "second");
  commit(3, {NonFinite, Masked, Benign, Masked}, "third");
  CHECK_MENTIONS(errorOf([&] { commit(3, {Benign}, "fourth"); }), "do not add up");
  CHECK(store.checkpoint(record.id).state == "third");

  std::vector<FaultRow> rows;
  store.visitRows(record.id, {}, [&](const FaultRow& row) { rows.push_back(row); });
  REQUIRE(rows.size() == 1);
  CHECK(rows[0].outcomes ==
        std::vector{Masked, Critical, NonFiniteChanged, NonFinite, Masked, Benign, Masked});
  CHECK(rows[0].faults.at(0).element == 4'000'000'000);
  CHECK(rows[0].faults.at(0).after == 0x7FFFFFFF);
  CHECK(rows[0].weight == 0.5);
}

TEST_CASE("A campaign is running only while someone holds it, and ids are never reused") {
  const Scratch scratch;
  Store store(scratch.path("campaigns.db"), create);
  Store other(scratch.path("campaigns.db"), Store::Mode::Existing);
  CampaignRecord record{.name = "'); DROP TABLE campaigns; --"};
  Store::Claim claim = store.create(record, {});
  CHECK(record.id == 1);
  CHECK(other.record(1).status == Status::Running);
  CHECK(other.record(1).name == record.name);
  CHECK_MENTIONS(errorOf([&] { other.claim(1); }), "is running");
  CHECK_MENTIONS(errorOf([&] { other.remove(1); }), "is running");

  claim.reset();
  CHECK(other.record(1).status == Status::Interrupted);
  other.remove(1);
  CHECK_MENTIONS(errorOf([&] { store.record(1); }), "no campaign 1");
  CHECK(rawDatabase(scratch.path("campaigns.db")).execAndGet("SELECT count(*) FROM checkpoints").getInt() ==
        0);
  store.create(record, {});
  CHECK(record.id == 2);
  CHECK(rawDatabase(scratch.path("campaigns.db")).execAndGet("PRAGMA journal_mode").getString() == "wal");
}

TEST_CASE("Files that are not this Seula's databases are refused and left as they were") {
  const Scratch scratch;
  rawDatabase(scratch.path("foreign.db")).exec("CREATE TABLE mine (x)");
  Store(scratch.path("newer.db"), create).list();
  rawDatabase(scratch.path("newer.db")).exec("PRAGMA user_version = 999");
  scratch.write("text.db", QByteArray(200, 'x'));
  for (const auto& [name, message] : {std::pair{"foreign.db", "another program"},
                                      {"newer.db", "newer Seula"},
                                      {"text.db", "no database"}}) {
    const QByteArray before = readFile(scratch.path(name));
    CHECK_MENTIONS(errorOf([&] { Store(scratch.path(name), create).list(); }), message);
    CHECK(readFile(scratch.path(name)) == before);
  }
}

TEST_CASE("A database of format 1 opens whole, and its unfinished campaign resumes") {
  const Scratch scratch;
  scratch.write("campaigns.db", readFile(SEULA_SOURCE "/tests/fixtures/format-1.db"));
  const Campaigns campaigns = scratch.campaigns();
  QString tables;
  for (const CampaignRecord& record : campaigns.list()) {
    for (const QString& table : campaigns.view(record.id).tableNames) {
      tables +=
          filled("%1 %2: %3 rows\n", record.kind, table, scratch.exported(record.id, table).count('\n') - 1);
    }
  }
  CHECK(tables == decodeText(readFile(SEULA_SOURCE "/tests/fixtures/format-1.txt")));
  CHECK_MENTIONS(scratch.exported(2, "faults"),
                 R"-(conv1,"(0, 0, 1, 0)",30,20,14,15,16,0,conv1.weight,0x3EE26637,0x7EE26637,1)-");
  CHECK(summaryValue<std::int64_t>(campaigns.view(2).results, "trials") == 60);
  CHECK(summaryValue<std::int64_t>(campaigns.resume(5, {}).results, "trials") == 800);
  CHECK(scratch.exported(5, "faults").count('\n') == 801);
}

TEST_CASE("Stored sweeps and searches of format 1 open whole, and resume") {
  const Scratch scratch;
  scratch.write("campaigns.db", readFile(SEULA_SOURCE "/tests/fixtures/format-1-sweeps.db"));
  const Campaigns campaigns = scratch.campaigns();
  const QString faults = scratch.exported(1, "faults");
  CHECK(faults.count('\n') == 1045);
  CHECK_MENTIONS(faults, R"-(0,1e-05,0,,conv3,"(7, 3, 1, 2)",7,,conv3.weight,850,0,7,0x00000080)-");
  CHECK_MENTIONS(scratch.exported(1, "points"), "1e-05,3,19.7,0.35,");
  CHECK(summaryValue<std::int64_t>(campaigns.resume(2, {}).results, "trials") == 36'000);
  CHECK(campaigns.resume(3, {}).results.table("flips")->rows.size() == 8);
}

TEST_CASE("Stored supervisors and protection campaigns of format 1 open whole, and resume") {
  const Scratch scratch;
  scratch.write("campaigns.db", readFile(SEULA_SOURCE "/tests/fixtures/format-1-detectors.db"));
  const Campaigns campaigns = scratch.campaigns();
  CHECK(scratch.exported(1, "scores").count('\n') == 1 + 200 + 150 + 20);
  campaigns.save(1, "onnx", scratch.path("supervisor.onnx"));
  CHECK(readFile(scratch.path("supervisor.onnx")).contains("conv1.output.pooled"));
  const Results sweep = campaigns.resume(2, {}).results;  // it carries the supervisor, behind a code
  CHECK(summaryValue<std::int64_t>(sweep, "trials") == 60'000);
  CHECK(cell<double>(*sweep.table("supervisor"), 0, "recall") > 0.8);
  const CampaignView learning = campaigns.view(3);
  const CampaignView finished = campaigns.resume(3, {});
  CHECK(finished.results.table("agent")->rows.size() == 2);
  CHECK(std::get<Curves>(overlaid(finished, {&learning, 1}).figure("accuracy")->content).series.size() == 1);
}

TEST_CASE("A stored tuning of format 1 resumes, and a stored program is hardened again") {
  const Scratch scratch;
  scratch.write("campaigns.db", readFile(SEULA_SOURCE "/tests/fixtures/format-1-hardware.db"));
  const Campaigns campaigns = scratch.campaigns();
  CHECK(campaigns.view(1).results.table("candidates")->rows.size() > 1);
  CHECK(campaigns.resume(1, {}).results.table("candidates")->rows.size() == 29);
  CHECK(scratch.exported(2, "coverage").count('\n') == 3);
  CHECK_MENTIONS(scratch.exported(2, "features"), "passes_on");
  campaigns.save(2, "ll", scratch.path("queens.ll"));
  CHECK(readFile(scratch.path("queens.ll")).contains("retest"));
}

TEST_CASE("A stored safety campaign of format 1 resumes, and a figure keeps its style") {
  const Scratch scratch;
  scratch.write("campaigns.db", readFile(SEULA_SOURCE "/tests/fixtures/format-1-safety.db"));
  const Campaigns campaigns = scratch.campaigns();
  CHECK(campaigns.view(2).results.table("fmeda")->rows.size() == 5);
  CHECK(summaryValue<std::int64_t>(campaigns.resume(2, {}).results, "faults") == 3000);
  CHECK(campaigns.figureStyles(1)["heatmap"] ==
        FigureStyle{.width = 85, .fontSize = 8, .isGrey = true, .panels = {{2, "residual"}}});
}

TEST_CASE("Stored shards of a guided campaign of format 1 merge") {
  const Scratch scratch;
  const QString database =
      scratch.write("campaigns.db", readFile(SEULA_SOURCE "/tests/fixtures/format-1-shards.db"));
  const Results results = scratch.campaigns().view(mergeShards({database}, database, studyKinds())).results;
  CHECK_MENTIONS(results.finding,
                 "fails 0.863% of inferences (95% interval: 0.576% to 3.77%, from 200 trials)");
  CHECK(scratch.exported(3, "faults").count('\n') == 201);
}

}  // namespace seula::test
