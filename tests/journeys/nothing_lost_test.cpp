#include <QDir>
#include <QProcess>
#include <ranges>

#include "core/store/connection.h"
#include "tests/journeys/visit.h"

namespace seula::test {

TEST_CASE(
    "The window is closed during a campaign of each kind, while a command writes to the same database") {
  const Scratch scratch;
  const QStringList files = scratch.copyEveryKind();
  const Campaigns campaigns = scratch.campaigns();
  const auto command = [&](QProcess& process, const QString& file) {
    process.start(SEULA_PROGRAM, {"run", file, "--db", campaigns.database(), "--threads", "1"});
  };
  for (const QString& file : files) {  // first, since some name others by number
    QProcess process;
    command(process, file);
    REQUIRE((process.waitForFinished(-1) && process.exitCode() == 0));
  }
  int cancelled = 0;
  for (const auto [position, file] : files | std::views::enumerate) {
    CAPTURE(file);
    const CampaignId own = campaigns.list().back().id + 1;
    QProcess beside;
    {
      Visit visit(scratch);
      visit.drop({file});
      visit.click("run");
      Visit::waitUntil([&] { return campaigns.list().back().id == own; }, "the campaign");
      command(beside, files.front());
      QTest::qWait(position % 2 == 0 ? 20 : 250);
    }
    cancelled += campaigns.view(own).record.status == Status::Cancelled ? 1 : 0;
    const CampaignView resumed = campaigns.resume(own, {});
    CHECK((beside.waitForFinished(-1) && beside.exitCode() == 0));
    CHECK((scratch.exported(own + 1, "logits") == scratch.exported(1, "logits")));
    for (const QString& table : resumed.tableNames) {
      if (!timedTables.contains(table))
        CHECK((scratch.exported(own, table) == scratch.exported(position + 1, table)));
    }
  }
  CHECK(cancelled > 3);
}

TEST_CASE("The window finds a campaign's moved files, and then shows its trials") {
  const Scratch scratch;
  scratch.copyExamples();
  scratch.campaigns().start(
      settingsOf(exampleFile("resiliency", "limit = 20\n[study]\ntrials = 500", scratch.path("."))), {});
  REQUIRE((QDir().mkdir(scratch.path("new")) &&
           QFile::rename(scratch.path("cnn.safetensors"), scratch.path("new/other.safetensors"))));
  Visit visit(scratch);
  visit.goTo("Campaigns");
  visit.clickFirstRow();
  visit.click("relink");
  visit.chooseFile(scratch.path("new"));
  Visit::waitUntil(
      [&] { return scratch.campaigns().view(1).settings.text("model.path").endsWith("other.safetensors"); },
      "the link");
  visit.photograph("relinked");
  visit.click("open");
  visit.click("inspectTrials");
  visit.read("fp32 at (");
}

TEST_CASE("Network file systems are told from local ones") {
  for (const char* type : {"nfs", "nfs4", "cifs", "lustre", "fuse.sshfs"}) CHECK(isNetworkFileSystem(type));
  for (const char* type : {"ext4", "xfs", "btrfs", "tmpfs", "overlay"})
    CHECK_FALSE(isNetworkFileSystem(type));
}

}  // namespace seula::test
