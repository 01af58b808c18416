#include "core/studies/protection/schemes.h"

#include <bit>

#include "core/faults/guard.h"
#include "core/studies/shared/allocation.h"
#include "core/studies/shared/protection_keys.h"

namespace seula {
namespace {

using Masks = std::vector<Word>;
using Use = Scheme::Use;

Word maskOf(std::span<const int> positions) {
  return std::ranges::fold_left(positions, Word{0}, [](Word mask, int bit) { return mask | Word{1} << bit; });
}

/// In protected bits, or in check bits.
struct Budget {
  bool ofCheckBits = false;
  std::int64_t bits = 0;
};

class SchemeMaker {
 public:
  SchemeMaker(const ProtectionState& state, const Settings& settings, const TargetMemory& memory)
      : state_(state), settings_(settings), memory_(memory), brief_(settings), shapes_(state.maskChoice()) {}

  std::vector<Scheme> schemes(std::span<const Word> custom) const {
    const Masks learnt = byLayer([](const LayerState& layer) { return layer.chosen().mask; });
    const Budget budget = budgetFor(brief_.wantsAgent ? learnt : custom);
    const Masks top = topBitsWithin(budget);
    const Masks agent = cutTo(budget, learnt);
    std::vector all{make("none", topBits(0)), make("msb", top),
                    make("top-k", mostOftenHit(brief_.wantsAgent ? agent : top)), wholeWords("hamming")};
    if (brief_.wantsAgent) all.push_back(make("agent", agent));
    if (agent != learnt) all.push_back(make("agent-uncut", learnt));
    if (brief_.wantsBest) all.push_back(make("best", bestWithin(budget)));
    if (!custom.empty()) all.push_back(make("custom", {custom.begin(), custom.end()}));
    if (!brief_.wantsAgent && !brief_.wantsBest) return all;
    for (const char* code : {"sec-ded", "bch", "parity", "tmr"}) all.push_back(wholeWords(code));
    const int widest = shapes_.widest();
    for (int sixteenths = 1; brief_.wantsBest && sixteenths <= 16; sixteenths += sixteenths < 8 ? 1 : 2) {
      const double bits = widest * sixteenths / 16.0;
      all.push_back(make("best", bestWithin(perWeight(bits)), Use::Front));
      if (bits != std::floor(bits)) continue;
      all.push_back(make("msb", topBits(static_cast<int>(bits)), Use::Front));
      if (!fits(learnt, perWeight(bits)))
        all.push_back(make("agent", cutTo(perWeight(bits), learnt), Use::Front));
    }
    return all;
  }

 private:
  Masks byLayer(const auto& maskIn) const {
    return state_.layers | std::views::transform(maskIn) | std::ranges::to<Masks>();
  }

  std::int64_t costOf(std::size_t layer, Word mask, const Coding& coding, bool inCheckBits) const {
    const StoredTensor& tensor = memory_.targets()[state_.layers[layer].target];
    if (mask == 0 || !inCheckBits || coding.kind == Code::Kind::Ideal)
      return tensor.words() * std::popcount(mask);
    return elementCount(Guard(tensor, mask, coding).checkShape());
  }
  std::int64_t costOf(std::size_t layer, Word mask, Budget budget) const {
    return costOf(layer, mask, codingOf(settings_, brief_.code), budget.ofCheckBits);
  }
  bool fits(const Masks& masks, Budget budget) const {
    for (const auto [layer, mask] : masks | std::views::enumerate) budget.bits -= costOf(layer, mask, budget);
    return budget.bits >= 0;
  }

  Scheme make(std::string name, Masks masks, Use use = Use::Chosen) const {
    std::string code = use == Use::WholeWords ? name : brief_.code.toStdString();
    Scheme scheme{std::move(name), use, std::move(code), std::move(masks)};
    for (const auto [layer, mask] : scheme.masks | std::views::enumerate)
      scheme.checkBits += costOf(layer, mask, codingOf(settings_, scheme), true);
    return scheme;
  }
  Scheme wholeWords(const std::string& code) const {
    return make(code, topBits(shapes_.widest()), Use::WholeWords);
  }

  Budget perWeight(double bits) const {
    const auto values = std::ranges::fold_left(
        shapes_.layers | std::views::transform(&MaskChoice::Layer::values), 0.0, std::plus{});
    return {false, static_cast<std::int64_t>(bits * values + 1e-6)};
  }

  /// The settings' own; else what these masks take, rounded up so that the top bits get as much.
  Budget budgetFor(std::span<const Word> masks) const {
    if (const auto share = settings_.find<double>("study.redundancy"))
      return {true, static_cast<std::int64_t>(*share * static_cast<double>(state_.dataBits()) + 1e-6)};
    const double usual = masks.empty() ? shapes_.widest() / 4.0 : std::ceil(shapes_.bitsPerWeight(masks));
    return perWeight(settings_.find<double>("study.bits_per_weight").value_or(usual));
  }

  Masks topBits(int count) const {
    return byLayer([&](const LayerState& layer) {
      const int width = state_.targetOf(layer).bits();
      return count == 0 ? Word{0} : lowBits(std::min(count, width)) << std::max(0, width - count);
    });
  }
  Masks topBitsWithin(Budget budget) const {
    int count = shapes_.widest();
    while (!fits(topBits(count), budget)) --count;
    return topBits(count);
  }

  Masks mostOftenHit(Masks asMany) const {
    for (const auto& [layer, mask] : std::views::zip(state_.layers, asMany))
      mask = maskOf(std::span(layer.byFlips).first(std::popcount(mask)));
    return asMany;
  }

  /// The agent knows a requirement and no budget. The layer that takes the most gives up its least harmful
  /// bit.
  Masks cutTo(Budget budget, Masks masks) const {
    while (!fits(masks, budget)) {
      const std::size_t dearest =
          std::ranges::max(std::views::iota(std::size_t{0}, masks.size()), {},
                           [&](std::size_t layer) { return costOf(layer, masks[layer], budget); });
      const auto isProtected = [&](int bit) { return (masks[dearest] >> bit & 1) != 0; };
      masks[dearest] ^=
          Word{1} << *std::ranges::find_last_if(state_.layers[dearest].byHarm, isProtected).begin();
    }
    return masks;
  }

  Masks bestWithin(Budget budget) const {
    std::vector<std::vector<Option>> options(state_.layers.size());
    for (const auto [number, layer] : state_.layers | std::views::enumerate) {
      for (const Rung& rung : layer.ladder)
        options[number].push_back({costOf(number, rung.mask, budget), rung.damage});
    }
    Masks masks;
    for (const auto& [layer, rung] : std::views::zip(state_.layers, cheapestHarm(options, budget.bits)))
      masks.push_back(layer.ladder[rung].mask);
    return masks;
  }

  const ProtectionState& state_;
  const Settings& settings_;
  const TargetMemory& memory_;
  ProtectionBrief brief_;
  MaskChoice shapes_;
};

}  // namespace

Coding codingOf(const Settings& settings, const Scheme& scheme) {
  Coding coding = codingOf(settings, QString::fromStdString(scheme.code));
  if (scheme.use == Use::WholeWords) coding.values.reset();
  return coding;
}

std::int64_t evaluationSamplesFor(const Graph& graph) {
  return static_cast<std::int64_t>(std::clamp(8e9 / graph.macsPerSample(), 32.0, 2000.0));
}

void planEvaluations(ProtectionState& state, const Settings& settings, const Workload& workload,
                     std::span<const Word> custom) {
  const ProtectionBrief brief(settings);
  state.schemes = SchemeMaker(state, settings, workload.memory()).schemes(custom);
  const std::int64_t draws = settings.integer("study.draws");
  const std::int64_t samples = evaluationSamplesFor(workload.graph());
  // The points of the curves get a tenth of the work of the table's.
  const auto add = [&](std::size_t scheme, double ber, bool inFull) {
    state.evaluations.push_back({scheme, Evaluation::everywhere, ber, inFull ? draws : divideUp(draws, 5),
                                 inFull ? samples : samples / 2});
  };
  state.evaluations.push_back({.plannedDraws = 1, .samplesEach = state.samples});
  const auto eachUsed = [&](auto isUsed, auto visit) {
    for (const auto [number, scheme] : state.schemes | std::views::enumerate) {
      if (isUsed(scheme)) visit(number);
    }
  };
  const auto isFront = [](const Scheme& scheme) { return scheme.use == Use::Front; };
  eachUsed(std::not_fn(isFront), [&](std::size_t scheme) {
    const bool isForReference =
        state.schemes[scheme].use == Use::WholeWords && state.schemes[scheme].name != "hamming";
    add(scheme, brief.ber, !isForReference);
  });
  eachUsed(isFront, [&](std::size_t scheme) { add(scheme, brief.ber, false); });
  for (const double ber : brief.rates) {
    if (ber != brief.ber)
      eachUsed(std::not_fn(isFront), [&](std::size_t scheme) { add(scheme, ber, false); });
  }
  const auto learnt = std::ranges::find_last_if(state.schemes, [](const Scheme& scheme) {
    return scheme.name.starts_with("agent") && scheme.use == Use::Chosen;
  });
  for (int layer = 0; !learnt.empty() && layer < std::ssize(state.layers); ++layer)
    state.evaluations.push_back({static_cast<std::size_t>(learnt.begin() - state.schemes.begin()), layer,
                                 brief.ber, divideUp(draws, 5), samples});
}

}  // namespace seula
