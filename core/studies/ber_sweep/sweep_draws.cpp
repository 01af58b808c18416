#include "core/studies/ber_sweep/sweep_draws.h"

#include "core/campaign/shard.h"
#include "core/graph/layer_outputs.h"
#include "core/results/wording.h"
#include "core/support/messages.h"

namespace seula {
namespace {

SweepState wholeState(const StoredCampaign& campaign) {
  if (Shard::of(campaign.settings).count > 1)
    fail(Text::tr("A shard of a sweep has only pieces of its draws. Merge the shards first."));
  return parseState<SweepState>(campaign.state);
}

void forEachDraw(const SweepState& state, const auto& visit) {
  for (const auto [position, point] : state.points | std::views::enumerate) {
    for (const auto [draw, answers] : point.draws | std::views::enumerate)
      visit(state.faultSetOf(position, draw), point, answers);
  }
}

void writeDraws(const StoredCampaign& campaign, const RowSink& sink) {
  const SweepState state = wholeState(campaign);
  sink({"fault_set", "ber", "draw", "parameter", "flips", "trials", "correct", "top5", "failures",
        "non_finite"});
  forEachDraw(state, [&](std::int64_t faultSet, const SweepPoint& point, const Answers& answers) {
    const Field parameter =
        point.target == SweepPoint::everywhere ? Field() : Field(asText(state.targets.at(point.target).name));
    sink({faultSet, point.ber, state.drawOf(faultSet), parameter, answers.share(&Answers::bitsHit),
          answers.trials, answers.correct, answers.topFive, answers.failures, answers.nonFinite});
  });
}

/// The columns from "layer" on, for one of the bits that the upset hits.
Row upsetFields(const TargetInfo& target, const MemoryLayout& layout, const Upset& upset, int bit) {
  const bool isNoise = upset.bitsHit() == 0;
  Row row{asText(layerName(target.name)), target.indexText(upset.element),
          isNoise ? Field() : Field(std::int64_t{bit}), isNoise ? Field(upset.noise) : Field(),
          asText(target.name)};
  row.append_range(addressFields(layout, {upset.target, upset.element, bit}));
  const bool isFlip = !isNoise && upset.clear == 0;
  row.push_back(isFlip ? Field(target.wordText(Word{1} << bit)) : Field());
  return row;
}

void writeFaults(const StoredCampaign& campaign, const RowSink& sink) {
  const SweepState state = wholeState(campaign);
  const SweepDraws draws(campaign.settings, state);
  const QStringList columns =
      QStringList{"fault_set", "ber", "draw", "sample", "layer", "index", "bit", "noise", "parameter"} +
      addressColumns + QStringList{"mask"};
  sink(Row(columns.begin(), columns.end()));
  forEachDraw(state, [&](std::int64_t faultSet, const SweepPoint& point, const Answers& answers) {
    const auto write = [&](const std::vector<Upset>& upsets, const Field& sample) {
      for (const Upset& upset : upsets) {
        for (const int bit : positionsOf(upset.bitsHit() == 0 ? 1 : upset.bitsHit())) {
          Row row{faultSet, point.ber, state.drawOf(faultSet), sample};
          row.append_range(upsetFields(state.targets[upset.target], draws.layout(), upset, bit));
          sink(row);
        }
      }
    };
    write(draws.lasting(faultSet), {});
    for (std::int64_t sample = 0; state.targets.back().isTransient && sample < answers.trials; ++sample)
      write(draws.transient(faultSet, sample), sample);
  });
}

}  // namespace

SweepDraws::SweepDraws(const Settings& settings, SweepState state)
    : state_(std::move(state)),
      source_(upsetSourceFor(settings, state_.targets)),
      seed_(settings.integer("seed")) {}

std::vector<std::uint32_t> SweepDraws::targetsOf(const SweepPoint& point, bool transient) const {
  std::vector<std::uint32_t> targets;
  for (const auto [position, target] : state_.targets | std::views::enumerate) {
    if (target.isTransient == transient &&
        (point.target == SweepPoint::everywhere || point.target == position ||
         target.isCheckOf(state_.targets[point.target])))
      targets.push_back(position);
  }
  return targets;
}

std::vector<Upset> SweepDraws::draw(std::int64_t faultSet, bool transient, RandomStream random) const {
  const SweepPoint& point = state_.points.at(state_.pointOf(faultSet));
  std::vector<Upset> upsets;
  for (const std::uint32_t target : targetsOf(point, transient))
    source_.draw(target, point.ber, random, upsets);
  return upsets;
}

std::vector<Upset> SweepDraws::lasting(std::int64_t faultSet) const {
  return draw(faultSet, false, RandomStream(seed_, RandomStream::Purpose::Draw, faultSet));
}

std::vector<Upset> SweepDraws::transient(std::int64_t faultSet, std::int64_t sample) const {
  return draw(faultSet, true,
              RandomStream(seed_, RandomStream::Purpose::Transient, faultSet * state_.samples + sample));
}

double SweepDraws::expectedLastingBits(const SweepPoint& point) const {
  std::int64_t bits = 0;
  for (const std::uint32_t target : targetsOf(point, false)) bits += layout().regions()[target].exposedBits();
  return point.ber * static_cast<double>(bits);
}

std::vector<Upset> SweepDraws::upsets(const FaultRow& row, std::int64_t sample) const {
  std::vector<Upset> upsets = lasting(row.number);
  upsets.append_range(transient(row.number, sample));
  return upsets;
}

QString SweepDraws::describe(const FaultRow& row) const {
  const SweepPoint& point = state_.points.at(row.stratum);
  const QString draw = filled(Text::tr("BER %1, draw %2"), berText(point.ber), state_.drawOf(row.number));
  return point.target == SweepPoint::everywhere
             ? draw
             : filled("%1, %2", state_.targets.at(point.target).name, draw);
}

std::vector<LongTable> sweepLongTables() { return {{"draws", writeDraws}, {"faults", writeFaults}}; }

}  // namespace seula
