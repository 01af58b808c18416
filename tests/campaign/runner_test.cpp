#include "core/campaign/runner.h"

#include <thread>

#include "core/campaign/stored_run.h"
#include "tests/scratch.h"

namespace seula::test {
namespace {

/// Two rounds of twenty units, which take unequal times. One of them may fail.
class Counting final : public Study {
 public:
  explicit Counting(std::int64_t failing = -1) : failing_(failing) {}

  std::int64_t planRound() override { return round_ < 2 ? 20 : 0; }
  std::optional<Records> runUnit(std::int64_t unit, std::stop_token stop) const override {
    std::this_thread::sleep_for(std::chrono::milliseconds(unit * 7 % 5));
    if (20 * round_ + unit == failing_) throw std::runtime_error("broken unit");
    if (stop.stop_requested()) return std::nullopt;
    return Records{.rows = {{.number = 20 * round_ + unit, .outcomes = {Outcome::Benign}}}};
  }
  void absorb(const Records& records) override { absorbed.push_back(records.rows.front().number); }
  void closeRound() override { ++round_; }
  std::string state() const override { return std::to_string(absorbed.size()); }
  void restore(const std::string& /*state*/, const Store& /*store*/, CampaignId /*id*/) override {}
  double progress() const override { return static_cast<double>(absorbed.size()) / 40; }
  int threads() const override { return 5; }

  std::vector<std::int64_t> absorbed;

 private:
  std::int64_t failing_;
  std::int64_t round_ = 0;
};

}  // namespace

TEST_CASE("Units are absorbed in order, and none is lost or repeated across a stop") {
  Counting study;
  Runner runner(study);
  const std::stop_source stop;
  CHECK_FALSE(runner.run(stop.get_token(), [&] {
    if (study.absorbed.size() == 3) stop.request_stop();
  }));
  CHECK(runner.checkpoint().nextUnit % 20 == std::ssize(study.absorbed) % 20);
  CHECK(runner.run({}, [] {}));
  CHECK(std::ranges::equal(study.absorbed, std::views::iota(0, 40)));
  CHECK(runner.takeRecords().size() == 40);
}

TEST_CASE("A campaign that fails keeps what it completed, and says why") {
  const Scratch scratch;
  Store store(scratch.path("campaigns.db"), Store::Mode::CreateIfMissing);
  Counting study(30);
  CampaignRecord record;
  const Store::Claim claim = store.create(record, {});
  const auto viewer = [](const CampaignRecord& stored, const std::string& /*state*/) {
    return CampaignView{stored};
  };
  const CampaignRecord ended =
      StoredRun(store, record, study, 0, {}, StoredRun::Clock::now()).run({}, viewer, {}).record;
  CHECK(ended.status == Status::Failed);
  CHECK(ended.error == "broken unit");
  std::vector<std::int64_t> stored;
  store.visitRows(record.id, {}, [&](const FaultRow& row) { stored.push_back(row.number); });
  CHECK(stored.size() >= 20);
  CHECK(stored == study.absorbed);
}

}  // namespace seula::test
