#include "core/support/files.h"
#include "core/support/messages.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

RunOptions withThreads(int threads) { return {.engine = {.threads = threads}}; }

/// Cancels as soon as a stretch has made progress, and resumes, until the campaign is finished.
CampaignId runInStretches(const Campaigns& campaigns, const Settings& settings, int& stretches) {
  CampaignRecord record;
  while (record.status != Status::Finished) {
    const std::stop_source stop;
    RunOptions options = withThreads(1 + stretches++ % 3);
    options.onProgress = [&](const Progress& progress) {
      if (progress.fraction > record.progress) stop.request_stop();
    };
    record = (record.id == 0 ? campaigns.start(settings, options, stop.get_token())
                             : campaigns.resume(record.id, options, stop.get_token()))
                 .record;
    REQUIRE(record.status != Status::Failed);
  }
  return record.id;
}

void checkResumable(const Scratch& scratch, const QByteArray& file) {
  const CampaignView whole = scratch.campaigns().start(settingsOf(file), withThreads(1));
  int stretches = 0;
  const CampaignId pieced = runInStretches(scratch.campaigns(), settingsOf(file), stretches);
  CHECK(stretches > 1);
  for (const QString& table : whole.tableNames) {
    if (timedTables.contains(table)) continue;
    CAPTURE(table);
    CHECK((scratch.exported(pieced, table) == scratch.exported(whole.record.id, table)));
  }
}

}  // namespace

TEST_CASE("A resiliency campaign that stops at a margin is the same with any threads and cancels") {
  checkResumable(Scratch(), exampleFile("resiliency", "[study]\nmargin = 0.0004"));
}

TEST_CASE("A BER sweep is the same with any threads and cancels") {
  checkResumable(Scratch(),
                 exampleFile("ber-sweep",
                             "limit = 700\n[faults]\ntargets = ['weights', 'inputs']\n[study]\nber = [1e-6, "
                             "1e-5]\ndraws = 30\nlayer_draws = 3"));
}

TEST_CASE("A worst-case search is the same with any threads and cancels") {
  checkResumable(
      Scratch(),
      exampleFile("worst-case", "[faults]\nformat = 'int8'\n[study]\nmax_flips = 5\nrandom_draws = 2"));
}

TEST_CASE(
    "A supervisor, and a sweep and a safety campaign that carry it, are the same with any threads and "
    "cancels") {
  const Scratch scratch;
  checkResumable(scratch, exampleFile("supervisor", "[study]\nrows = 4000\nfolds = 3\nepochs = 20"));
  checkResumable(
      scratch, exampleFile("ber-sweep",
                           "[faults]\nformat = 'q6.10'\n[study]\nber = [1e-5]\ndraws = 12\nsupervisor = 2"));
  scratch.campaigns().start(
      settingsOf(exampleFile("resiliency", "[faults]\nformat = 'q6.10'\n[study]\ntrials = 300")), {});
  checkResumable(scratch, "kind = 'safety'\n[study]\ncampaign = 5\nsupervisor = 1\nmulti_cell = [0.1]");
  checkResumable(scratch, exampleFile("supervisor", "limit = 500\n[study]\nvariant = 'paper'\nfolds = 2"));
}

TEST_CASE("A protection campaign is the same with any threads and cancels") {
  checkResumable(Scratch(),
                 exampleFile("protection",
                             "limit = 200\n[faults]\nlayers = ['conv2', 'fc2']\n[study]\nloss = "
                             "0.05\ndeviation = 0.05\nsearch_draws = 4\ndraws = 6\nber = [0.05, 0.1]"));
}

TEST_CASE("A near-threshold sweep, a tuning and an autoencoder are the same with any threads and cancels") {
  const Scratch scratch;
  checkResumable(
      scratch,
      exampleFile("near-threshold",
                  "limit = 300\n[study]\nfrequencies = 2\nvoltages = []\nchips = 2\nmitigations = 'boost'"));
  checkResumable(scratch, exampleFile("near-threshold",
                                      "limit = 300\n[study]\nnetwork = 'tuned'\nfrequencies = 2\nchips = "
                                      "2\n[tuning]\nagents = 2\niterations = 1\nepochs = 3"));
  checkResumable(
      scratch, exampleFile("train", filled("[study]\narchitecture = 'autoencoder'\nepochs = 3\noutput = '%1'",
                                           scratch.path("a.safetensors"))));
}

TEST_CASE("A campaign on a program is the same with any threads and cancels") {
  checkResumable(
      Scratch(),
      "kind = 'instructions'\n[study]\nsources = ':/programs/sort.c'\nargs = 200\nbudgets = 0.2\nmethods = "
      "['genetic', 'refined']\nsite_trials = 16\ntrials = 1200");
}

TEST_CASE("A replay is the same with any threads and cancels") {
  const Scratch scratch;
  QString list = "layer,index,bit\n";
  for (int fault = 0; fault < 50; ++fault)
    list += filled("conv%1,%2,%3\n", 1 + fault % 3, fault, 31 - fault % 12);
  checkResumable(scratch, exampleFile("replay", filled("limit = 1777\n[faults]\nlist = '%1'",
                                                       scratch.write("list.csv", list.toUtf8()))));
}

TEST_CASE("Training is the same with any threads and cancels, and its result opens as a model") {
  const Scratch scratch;
  const QString output = scratch.path("cnn.safetensors");
  checkResumable(
      scratch,
      exampleFile("train", filled("mean = 0.3\nstd = 0.35\n[study]\nepochs = 6\noutput = '%1'", output)));
  Settings baseline = settingsOf(exampleFile("baseline", ""));
  baseline.set("model.path", output);
  CHECK(summaryValue<double>(scratch.campaigns().start(baseline, {}).results, "accuracy") > 0.75);
}

TEST_CASE("Training does not replace someone else's weights") {
  const Scratch scratch;
  const QString output = scratch.write("theirs.safetensors", "precious");
  const Settings settings = settingsOf(exampleFile("train", filled("[study]\noutput = '%1'", output)));
  CHECK_MENTIONS(errorOf([&] { scratch.campaigns().start(settings, {}); }), "did not train it");
  CHECK(readFile(output) == "precious");
}

TEST_CASE("Resuming refuses a changed model or data set, and says which") {
  const Scratch scratch;
  scratch.copyExamples();
  const std::stop_source stopped;
  stopped.request_stop();
  const Campaigns campaigns = scratch.campaigns();
  const Settings settings = settingsOf(exampleFile("baseline", "", scratch.path(".")));
  CHECK(campaigns.start(settings, {}, stopped.get_token()).record.status == Status::Cancelled);

  for (const auto& [name, position, message] : {std::tuple{"cnn.safetensors", 5000, "The model"},
                                                {"fashion-labels-idx1-ubyte.gz", 4, "The data set"}}) {
    const QByteArray original = readFile(scratch.path(name));
    QByteArray changed = original;
    ++changed[position];
    scratch.write(name, changed);
    CHECK_MENTIONS(errorOf([&] { campaigns.resume(1, {}); }), message);
    scratch.write(name, original);
  }
  CHECK(campaigns.resume(1, {}).record.status == Status::Finished);

  QFile::remove(scratch.path("cnn.safetensors"));
  CHECK(scratch.exported(1, "logits").count('\n') == 2001);  // results outlive their inputs
}

}  // namespace seula::test
