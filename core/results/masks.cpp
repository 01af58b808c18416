#include "core/results/masks.h"

#include <QHash>
#include <algorithm>
#include <bit>
#include <cmath>
#include <format>
#include <ranges>

#include "core/results/results.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {

QString hexText(std::uint32_t word, int bits) {
  return asText(std::format("0x{:0{}X}", word, (bits + 3) / 4));
}

QString schemeTitle(const QString& name) {
  constexpr auto titles = [] {
    return QHash<QString, QString>{
        {"agent", Text::tr("Agent")},       {"agent-uncut", Text::tr("Agent, over budget")},
        {"bch", Text::tr("BCH")},           {"best", Text::tr("Best plan")},
        {"custom", Text::tr("Your masks")}, {"hamming", Text::tr("Hamming")},
        {"ideal", Text::tr("Ideal")},       {"msb", Text::tr("Top bits")},
        {"none", Text::tr("None")},         {"parity", Text::tr("Parity, zeroing")},
        {"sec-ded", Text::tr("SEC-DED")},   {"tmr", Text::tr("TMR")},
        {"top-k", Text::tr("Top-k")},       {"masks", Text::tr("Bit masks")},
        {"plan", Text::tr("Planned masks")}};
  };
  return inLanguage<titles>().value(name, name);
}

int MaskChoice::widest() const { return std::ranges::max(layers, {}, &Layer::bits).bits; }

double MaskChoice::bitsPerWeight(std::span<const std::uint32_t> masks) const {
  double bits = 0;
  double values = 0;
  for (const auto& [layer, mask] : std::views::zip(layers, masks)) {
    bits += static_cast<double>(layer.values * std::popcount(mask));
    values += static_cast<double>(layer.values);
  }
  return bits / values;
}

QStringList MaskChoice::listOf(std::span<const std::uint32_t> masks) const {
  QStringList entries;
  for (const auto& [layer, mask] : std::views::zip(layers, masks))
    entries << filled("%1 = %2", layer.name, hexText(mask, layer.bits));
  return entries;
}

Figure MaskChoice::figureOf(const SchemeMasks& scheme) const {
  Matrix grid{.rows = {Text::tr("Parameter")}, .columns = {Text::tr("Bit")}, .holdsMarks = true};
  for (int bit = widest() - 1; bit >= 0; --bit) grid.columns.labels << asText(bit);
  grid.valueTitle = Text::tr("Protected");
  for (const auto& [layer, mask] : std::views::zip(layers, scheme.masks)) {
    grid.rows.labels << layer.name;
    for (int bit = widest() - 1; bit >= 0; --bit)
      grid.values.push_back(bit < layer.bits ? mask >> bit & 1 : std::nan(""));
  }
  return {.name = "masks",
          .title = filled(Text::tr("%1: %2 bits a weight"), schemeTitle(scheme.name),
                          numberLocale().toString(bitsPerWeight(scheme.masks), 'f', 2)),
          .content = grid,
          .standsBeside = true};
}

}  // namespace seula
