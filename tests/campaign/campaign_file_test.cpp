#include "core/campaign/campaign_file.h"

#include "core/studies/registry.h"
#include "core/support/files.h"
#include "tests/scratch.h"

namespace seula::test {

TEST_CASE("Defaults are filled in and paths are taken from the file's folder") {
  const Settings settings = settingsOf(exampleFile("resiliency", "mean = 0.5", "../in"));
  CHECK(settings.text("model.path") == "/in/cnn.safetensors");
  CHECK(settings.integer("seed") == 1);
  CHECK(settings.numbers("data.mean") == std::vector{0.5});
  CHECK(settings.texts("faults.targets") == QStringList{"weights"});
  CHECK(settings.number("study.margin") == 0.001);
  const Settings counted = settingsOf(exampleFile("resiliency", "[study]\ntrials = 1e5"));
  CHECK(counted.integer("study.trials") == 100'000);
  CHECK_FALSE(counted.has("study.margin"));
}

TEST_CASE("Mistakes in a campaign file are named") {
  const std::vector<std::pair<QString, QString>> mistakes{
      {"limt = 5", "Did you mean \"data.limit\""},
      {"[study]\nmargn = 0.1", "Did you mean \"study.margin\""},
      {"[fault]\nformat = 'fp16'", "Did you mean \"faults.format\""},
      {"seed = 3", "Did you mean \"seed\""},
      {"limit = 0", "data.limit must be at least 1"},
      {"limit = 1.5", "data.limit must be a whole number"},
      {"limit = true", "data.limit must be a whole number"},
      {"std = [0.2, 0]", "data.std must be at least"},
      {"mean = [nan]", "data.mean must be a list of numbers"},
      {"[study]\nmargin = 5", "to 0.5, not 5"},
      {"[study]\nsampling = 'cell'", "Did you mean \"cells\""},
      {"[faults]\ntargets = ['weight']", "Did you mean \"weights\""},
      {"limit = 1,000", "Line 6"}};
  for (const auto& [text, message] : mistakes)
    CHECK_MENTIONS(errorOf([&] { settingsOf(exampleFile("resiliency", text)); }), message);
  CHECK_MENTIONS(errorOf([] { settingsOf(exampleFile("resilency", "")); }), "Did you mean \"resiliency\"");
  CHECK_MENTIONS(errorOf([] { settingsOf(exampleFile("replay", "")); }), "faults.list");
  CHECK_MENTIONS(errorOf([] { settingsOf("knd = 'replay'"); }), "knd");
}

TEST_CASE("A saved campaign file reads back the same, also with a byte order mark and CRLF") {
  const Scratch scratch;
  Settings settings = settingsOf(
      exampleFile("resiliency", "mean = [0.4914, 1e-7, 2]\nclasses = ['a', \"b'\"]", scratch.path("in")));
  settings.set("name", "<b>&\"' \\ %1\n字");
  const QString path = scratch.path("saved.toml");
  writeCampaignFile(path, settings, studyKinds());
  CHECK_MENTIONS(decodeText(readFile(path)), "path = \"in/cnn.safetensors\"");
  CHECK(readCampaignFile(path, studyKinds()) == settings);
  scratch.write("saved.toml", "\xEF\xBB\xBF" + readFile(path).replace("\n", "\r\n"));
  CHECK(readCampaignFile(path, studyKinds()) == settings);
}

}  // namespace seula::test
