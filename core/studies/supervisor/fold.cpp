#include "core/studies/supervisor/fold.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/tensor.h>

#include "core/engine/index_tensor.h"
#include "core/import/safetensors.h"
#include "core/studies/supervisor/evaluation.h"
#include "core/studies/supervisor/row_tables.h"
#include "core/studies/supervisor/stored_supervisor.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

using Role = Split::Role;
using Purpose = RandomStream::Purpose;

constexpr std::int64_t mostFittedRows = 4096;  // more change the features little

at::Tensor lossOf(const at::Tensor& scores, const at::Tensor& labels) {
  return at::binary_cross_entropy_with_logits(scores.view(-1), labels, {}, {}, at::Reduction::Sum);
}

/// For the control: the data set's rows trade their kinds at random.
std::vector<RowKind> shuffled(std::vector<RowKind> kinds, std::uint64_t seed) {
  auto chosen = kinds | std::views::filter(isInDataSet);
  const auto before = std::ranges::to<std::vector>(chosen);
  const std::vector<std::int64_t> order =
      RandomStream(seed, Purpose::Split, 2).permutation(std::ssize(before));
  for (const auto& [kind, other] : std::views::zip(chosen, order)) kind = before[other];
  return kinds;
}

}  // namespace

Fold::Fold(const Settings& settings, const Observations& observations, const RowSource& source,
           std::int64_t classes, std::int64_t number)
    : settings_(settings),
      observations_(observations),
      source_(source),
      number_(number),
      recipe_(isPaperVariant(settings), classes),
      kinds_(settings.text("study.labels") == "shuffled"
                 ? shuffled(observations.kinds(), settings.integer("seed"))
                 : observations.kinds()),
      features_{classes} {
  const auto isLearnt = [this](RowKind kind) { return !recipe_.isPaper || isInDataSet(kind); };
  training_ = rowsWhere(Role::Training, isLearnt);
  validation_ = rowsWhere(Role::Validation, isLearnt);
  const at::Tensor faultFree = rowsWhere(Role::Training, isFaultFree).numbers;
  if (std::min({training_.numbers.numel(), validation_.numbers.numel(), faultFree.numel(),
                rowsWhere(Role::Validation, isFaultFree).numbers.numel()}) == 0) {
    fail(
        Text::tr("Fold %1 has no rows left for training or for validation. Use more data, rows or budget, or "
                 "fewer folds."),
        number);
  }
  largestPeaks_ = observations.peaks().index_select(0, faultFree).amax(0);
  const auto someOf = [&](const at::Tensor& rows) {
    return observations.seen().index_select(0, rows.slice(0, 0, {}, divideUp(rows.numel(), mostFittedRows)));
  };
  if (!recipe_.isPaper) features_ = Features::fitted(classes, someOf(faultFree), someOf(training_.numbers));
  inputs_ = features_.of(observations.seen());
  for (Rows* rows : {&training_, &validation_}) {
    const at::Tensor kept = features_.areLearnable(inputs_.index_select(0, rows->numbers));
    *rows = {rows->numbers.index({kept}), rows->labels.index({kept})};
  }
}

Fold::Rows Fold::rowsWhere(Role role, const std::function<bool(RowKind)>& wanted) const {
  std::vector<std::int64_t> rows;
  for (const auto [row, kind] : kinds_ | std::views::enumerate) {
    if (kind != RowKind::NonFinite && wanted(kind) &&
        source_.split().roleOf(observations_.imageOf(row), number_) == role)
      rows.push_back(row);
  }
  return {at::tensor(rows),
          tensorFrom<float>(rows, [this](std::int64_t row) { return isError(kinds_[row]); }, at::kCPU)};
}

std::pair<double, double> Fold::measure(const Graph& network, const Rows& rows) const {
  const at::Tensor scores = features_.scores(network, inputs_.index_select(0, rows.numbers));
  const auto count = static_cast<double>(scores.numel());
  return {lossOf(scores, rows.labels).item<double>() / count,
          scores.gt(0).eq(rows.labels).sum().item<double>() / count};
}

at::Tensor Fold::scoresOn(const Graph& network, const Rows& rows) const {
  const auto chosen = [&](const at::Tensor& all) { return all.index_select(0, rows.numbers); };
  return at::cat({features_.scores(network, chosen(inputs_)).unsqueeze(1),
                  baselineScores(chosen(observations_.seen().slice(1, 0, features_.classes)),
                                 chosen(observations_.peaks()), largestPeaks_)},
                 1);
}

bool Fold::runEpoch(Trainer& trainer, FoldResult& result, std::stop_token stop) const {
  const auto losses = result.epochs | std::views::transform(&SupervisorEpoch::validationLoss) |
                      std::ranges::to<std::vector>();
  SupervisorEpoch epoch{recipe_.learningRate(losses, settings_.integer("study.epochs"))};
  RandomStream random(settings_.integer("seed"), Purpose::Epoch, number_ << 32 | std::ssize(losses));
  const at::Tensor order = at::tensor(random.permutation(training_.numbers.numel()));
  const at::Tensor inputs = inputs_.index_select(0, training_.numbers.index_select(0, order));
  for (const auto& [batch, labels] :
       std::views::zip(inputs.split(recipe_.batchSize),
                       training_.labels.index_select(0, order).split(recipe_.batchSize))) {
    if (stop.stop_requested()) return false;
    trainer.step(batch, labels, epoch.learningRate);
  }
  std::tie(epoch.trainingLoss, epoch.trainingAccuracy) = measure(trainer.graph(), training_);
  std::tie(epoch.validationLoss, epoch.validationAccuracy) = measure(trainer.graph(), validation_);
  if (!std::isfinite(epoch.trainingLoss + epoch.validationLoss))
    fail(Text::tr("The supervisor's loss is no longer finite. Try another seed."));
  result.epochs.push_back(epoch);
  return true;
}

std::optional<Records> Fold::train(FoldResult result, const QByteArray& stored, std::int64_t end,
                                   std::span<const double> budgets, std::stop_token stop) const {
  const auto seed =
      RandomStream(settings_.integer("seed"), Purpose::Split, 3 + number_).below(std::int64_t{1} << 32);
  Trainer trainer(
      supervisorNetwork(features_.count(), recipe_.widths, randomParameters(seed, Initialisation::Glorot)), 1,
      recipe_.optimiser, {.loss = lossOf, .parts = 1});
  if (!stored.isEmpty()) trainer.restore(parseSafetensors(stored).tensors);
  while (std::ssize(result.epochs) < end) {
    if (!runEpoch(trainer, result, stop)) return std::nullopt;
  }

  const Rows test = rowsWhere(Role::Test, [](RowKind) { return true; });
  const at::Tensor scores = scoresOn(trainer.graph(), test);
  const at::Tensor calibration =
      std::get<0>(scoresOn(trainer.graph(), rowsWhere(Role::Validation, isFaultFree)).sort(0, true));
  std::vector<RowKind> kinds;
  std::vector<std::int64_t> images;
  std::vector<std::int64_t> heldOut;
  for (const std::int64_t row : numbersIn<std::int64_t>(test.numbers)) {
    kinds.push_back(kinds_[row]);
    images.push_back(observations_.imageOf(row));
    heldOut.push_back(source_.images()[images.back()].fingerprint);
  }
  evaluateFold(result, kinds, scores, calibration, budgets, thresholdOf(settings_));
  return Records{.attachments = {FoldSupervisor::attachment(number_, trainer, features_,
                                                            calibration.select(1, 0), heldOut),
                                 scoreAttachment(number_, test.numbers, at::tensor(images), kinds, scores)},
                 .unstored = std::move(result)};
}

}  // namespace seula
