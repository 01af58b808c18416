#include "core/campaign/merge.h"

#include <QFile>

#include "core/studies/registry.h"
#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

/// Runs a shard into the database `name`, and gives its path.
QString runShard(const Scratch& scratch, const QString& name, const QByteArray& file, const QString& shard,
                 std::stop_token stop = {}) {
  Settings settings = settingsOf(file);
  settings.set("shard", shard);
  Campaigns(scratch.path(name), studyKinds()).start(settings, {}, stop);
  return scratch.path(name);
}

CampaignId merged(const Scratch& scratch, const QStringList& files) {
  return mergeShards(files, scratch.campaigns().database(), studyKinds());
}

void checkShardsEqualOneRun(const Scratch& scratch, const QByteArray& file) {
  CAPTURE(file.toStdString());
  const CampaignView whole = scratch.campaigns().start(settingsOf(file), {});
  QStringList files;
  for (const int index : {2, 0, 3, 1})
    files << runShard(scratch, filled("%1-%2.db", whole.record.id, index), file, filled("%1/4", index));
  const CampaignView joined = scratch.campaigns().view(merged(scratch, files));
  CHECK(joined.record.status == Status::Finished);
  CHECK(joined.record.settings == whole.record.settings);
  CHECK(joined.results.finding == whole.results.finding);
  for (const QString& table : whole.tableNames) {
    CAPTURE(table);
    CHECK((scratch.exported(joined.record.id, table) == scratch.exported(whole.record.id, table)));
  }
}

}  // namespace

TEST_CASE("Four shards, merged, equal one run") {
  const Scratch scratch;
  const QString list = scratch.write("list.csv", "layer,index,bit\nfc2,199,30\nconv1,23,31\nconv3,5,30");
  for (const QByteArray& file :
       {exampleFile("baseline", "limit = 700"),
        exampleFile("replay", filled("limit = 1100\n[faults]\nlist = '%1'", list)),
        exampleFile("resiliency", "limit = 300\n[study]\ntrials = 70_000", ":/examples",
                    "mlp"),  // two rounds
        exampleFile("resiliency",
                    "limit = 9\n[faults]\ntargets = 'activations'\n[study]\ntrials = 50"),  // one unit
        exampleFile("ber-sweep", "limit = 600\n[study]\nber = [1e-6, 1e-4]\ndraws = 9\nlayer_draws = 1"),
        exampleFile("ber-sweep", "limit = 20\n[study]\nber = [1e-6, 1e-4]\ndraws = 40")}) {
    checkShardsEqualOneRun(scratch, file);
  }
  const Campaigns ofSweep(scratch.path("11-2.db"), studyKinds());
  CHECK(ofSweep.view(1).results.figures.empty());
  CHECK_MENTIONS(errorOf([&] { ofSweep.writeTable(1, "draws", [](const Row&) {}); }),
                 "Merge the shards first");
}

TEST_CASE("Merging counts a repeated shard once, names the missing ones, and refuses other settings") {
  const Scratch scratch;
  scratch.copyExamples();
  const auto fileWith = [&](const QString& study) {
    return exampleFile("resiliency", "limit = 600\n[study]\n" + study, scratch.path("."));
  };
  const QByteArray file = fileWith("trials = 900");
  const std::stop_source stopped;
  stopped.request_stop();
  const QString first = runShard(scratch, "first.db", file, "0/7");
  const QString cancelled = runShard(scratch, "cancelled.db", file, "6/7", stopped.get_token());
  runShard(scratch, "first.db", file, "4/7");
  CHECK_MENTIONS(errorOf([&] { merged(scratch, {first, cancelled}); }),
                 "Missing: 1-3, 5. Not finished, and to be resumed: 6.");

  const auto refusalOf = [&](const QString& other) {
    return errorOf([&] { merged(scratch, {first, other}); });
  };
  CHECK_MENTIONS(refusalOf(runShard(scratch, "more.db", fileWith("trials = 901"), "1/7")),
                 "differ in: study.trials.");
  CHECK_MENTIONS(refusalOf(runShard(scratch, "fewer.db", file, "1/6")), "the number of shards");
  CHECK_MENTIONS(refusalOf(scratch.path("absent.db")), "no such database");
  CHECK(scratch.campaigns().list().empty());

  Campaigns(cancelled, studyKinds()).resume(1, {});
  // The same inputs at another place are the same.
  for (const char* shard : {"1/7", "2/7", "3/7", "4/7", "5/7"})
    runShard(scratch, "rest.db", exampleFile("resiliency", "limit = 600\n[study]\ntrials = 900"), shard);
  QFile::remove(scratch.path("cnn.safetensors"));
  const CampaignId id = merged(scratch, {first, cancelled, scratch.path("rest.db"), first});
  CHECK(summaryValue<std::int64_t>(scratch.campaigns().view(id).results, "trials") == 900);
  CHECK_MENTIONS(refusalOf(scratch.campaigns().database()), "None of its campaigns is a shard");
  CHECK_MENTIONS(Campaigns(first, studyKinds()).view(1).results.finding, "seula merge");
}

TEST_CASE("A campaign that steers by its results is not cut into shards") {
  const Scratch scratch;
  const auto refusalOf = [&](const QString& kind, const QString& shard) {
    return errorOf([&] { runShard(scratch, "shard.db", exampleFile(kind, ""), shard); });
  };
  CHECK_MENTIONS(refusalOf("resiliency", "0/2"), "Set study.trials");
  CHECK_MENTIONS(refusalOf("worst-case", "0/2"), "ber-sweep");
  CHECK_MENTIONS(refusalOf("baseline", "2/2"), "no shard");
  CHECK_FALSE(QFile::exists(scratch.path("shard.db")));
}

}  // namespace seula::test
