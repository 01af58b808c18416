#include "core/studies/supervisor/supervision.h"

#include <ATen/ops/tensor.h>

#include "core/campaign/threshold_keys.h"
#include "core/studies/shared/named_campaign.h"
#include "core/studies/supervisor/observations.h"
#include "core/studies/supervisor/supervisor_study.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

constexpr const char* supervisorKey = "study.supervisor";

}  // namespace

std::vector<Key> supervisionKeys() {
  std::vector<Key> keys = thresholdKeys();
  keys.insert(
      keys.begin(),
      {.name = supervisorKey, .type = Key::Type::Integer, .least = 1, .campaignKinds = {"supervisor"}});
  return keys;
}

std::unique_ptr<const Supervision> Supervision::of(const Settings& settings, const Workload& workload,
                                                   InputLedger& ledger) {
  if (!settings.has(supervisorKey)) return nullptr;
  const NamedCampaign campaign(settings, supervisorKey, ledger.database(), std::array{supervisorKind()});
  campaign.checkModel(ledger);
  if (const QString format = campaign.stored().settings.text("faults.format");
      format.compare(settings.text("faults.format"), Qt::CaseInsensitive) != 0)
    ledger.caution(filled(
        Text::tr("The supervisor was trained in the format %1, and may do worse in another."), format));
  StoredSupervisor stored(campaign.stored(), thresholdIn(settings));
  ledger.note({"supervisor", filled("campaign %1", campaign.record().id), stored.hash});
  return std::make_unique<Supervision>(std::move(stored), workload);
}

Supervision::Supervision(StoredSupervisor stored, const Workload& workload)
    : stored_(std::move(stored)), data_(workload.data()), knownFolds_(data_.size()) {
  const std::vector<LayerOutput> all = summarisableLayers(workload.graph());
  for (const WatchedTensor& watched : stored_.state.watched | std::views::drop(1)) {
    const auto layer = std::ranges::find(all, watched.name, &LayerOutput::name);
    if (layer == all.end() || layer->channels() != watched.shape[watched.channelAxis])
      fail(Text::tr("The supervisor watches %1, which is different here. Check model.input."), watched.name);
    layers_.push_back(*layer);
  }
}

std::size_t Supervision::foldOf(std::int64_t sample) const {
  if (const std::size_t known = knownFolds_[sample]) return known - 1;
  const std::int64_t fingerprint = data_.fingerprint(sample);
  const auto tester = std::ranges::find_if(stored_.folds, [&](const FoldSupervisor& fold) {
    return std::ranges::binary_search(fold.heldOut, fingerprint);
  });
  const std::size_t fold =
      tester == stored_.folds.end() ? stored_.state.bestFold() : tester - stored_.folds.begin();
  knownFolds_[sample] = fold + 1;
  return fold;
}

std::vector<Supervision::Verdict> Supervision::judge(std::span<const std::int64_t> samples,
                                                     const at::Tensor& logits,
                                                     const ChannelSummaries& summaries) const {
  std::map<std::size_t, std::vector<std::int64_t>> rowsOfFold;
  for (const auto [row, sample] : samples | std::views::enumerate) rowsOfFold[foldOf(sample)].push_back(row);
  const at::Tensor observations = observationsOf(logits, summaries);
  std::vector<Verdict> verdicts(samples.size());
  for (const auto& [fold, rows] : rowsOfFold) {
    const FoldSupervisor& supervisor = stored_.folds[fold];
    const at::Tensor scores = supervisor.scores(observations.index_select(0, at::tensor(rows)));
    for (const auto [row, score] : std::views::zip(rows, numbersIn<float>(scores)))
      verdicts[row] = {score, supervisor.threshold};
  }
  return verdicts;
}

}  // namespace seula
