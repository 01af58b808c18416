#include "tests/scratch.h"

namespace seula::test {
namespace {

CampaignView search(const Scratch& scratch, const QString& more) {
  return scratch.campaigns().start(settingsOf(exampleFile("worst-case", "limit = 500\n" + more)), {});
}

}  // namespace

TEST_CASE("A few chosen flips ruin a network that takes thousands of random ones") {
  const Scratch scratch;
  const CampaignView view =
      search(scratch, "[faults]\nformat = 'int8'\n[study]\nruin = 0.25\nrandom_draws = 3");
  CHECK(summaryValue<double>(view.results, "fault_free_accuracy") > 0.85);
  CHECK(summaryValue<double>(view.results, "accuracy") <= 0.25);
  CHECK(summaryValue<std::int64_t>(view.results, "held_out") == 500 - 128);
  const auto flips = summaryValue<std::int64_t>(view.results, "flips");
  CHECK(std::ssize(view.results.table("flips")->rows) == flips);
  CHECK(100 * flips < summaryValue<std::int64_t>(view.results, "random_flips"));
}

TEST_CASE("The search goes on when its own samples are lost, and does not start on a ruined network") {
  const Scratch scratch;
  const CampaignView few = search(
      scratch,
      "[faults]\nformat = 'int8'\n[study]\nsearch_samples = 2\nmax_flips = 12\nruin = 0\nrandom_draws = 0");
  CHECK(summaryValue<QString>(few.results, "ended") == "max_flips");
  CHECK_MENTIONS(search(scratch, "[study]\nruin = 0.99").results.finding, "nothing to search for");
}

TEST_CASE("The search keeps to its filters and its budget, and to parameters") {
  const Scratch scratch;
  const CampaignView view = search(
      scratch, "[faults]\nlayers = 'conv2'\nbits = [21, 22]\n[study]\nmax_flips = 3\nrandom_draws = 0");
  REQUIRE(view.results.table("flips")->rows.size() == 3);
  for (const Row& row : view.results.table("flips")->rows) {
    CHECK(std::get<QString>(row[1]) == "conv2");
    CHECK(std::get<std::int64_t>(row[3]) / 2 + std::get<std::int64_t>(row[3]) % 2 == 11);
  }
  CHECK(summaryValue<std::monostate>(view.results, "flips") == std::monostate());
  CHECK_MENTIONS(errorOf([&] { search(scratch, "[faults]\ntargets = 'inputs'"); }), "faults in parameters");
}

}  // namespace seula::test
