#include "core/studies/protection/mask_files.h"

#include <format>
#include <nlohmann/json.hpp>
#include <ranges>

#include "core/studies/protection/protection_report.h"
#include "core/support/messages.h"

namespace seula {
namespace {

struct Chosen {
  MaskChoice choice;
  SchemeMasks scheme;
};

Chosen chosenIn(const StoredCampaign& campaign, const ExportChoice& wanted) {
  const MaskChoice choice =
      describeProtection(campaign.settings, campaign.state).masks.value_or(MaskChoice());
  if (wanted.masks) return {choice, *wanted.masks};
  QStringList names;
  for (const SchemeMasks& scheme : choice.schemes) {
    if (wanted.scheme.isEmpty() || scheme.name == wanted.scheme) return {choice, scheme};
    names << scheme.name;
  }
  fail(Text::tr("Campaign %1 has no masks of the scheme \"%2\".%3"), campaign.id, wanted.scheme,
       suggestion(wanted.scheme, names));
}

QByteArray asJson(const StoredCampaign& campaign, const ExportChoice& wanted) {
  const auto [choice, scheme] = chosenIn(campaign, wanted);
  nlohmann::ordered_json json{{"scheme", scheme.name.toStdString()},
                              {"code", scheme.code.toStdString()},
                              {"format", campaign.settings.text("faults.format").toStdString()},
                              {"bits_per_weight", choice.bitsPerWeight(scheme.masks)}};
  for (const auto& [layer, mask] : std::views::zip(choice.layers, scheme.masks))
    json["masks"][layer.name.toStdString()] = hexText(mask, layer.bits).toStdString();
  return QByteArray::fromStdString(json.dump(2) + '\n');
}

/// Whatever the name holds, it stays a string.
std::string literalOf(const QString& text) {
  std::string literal = "\"";
  for (const unsigned char byte : text.toStdString())
    literal += std::isalnum(byte) || std::string_view("._-/: ").contains(byte)
                   ? std::string(1, byte)
                   : std::format("\\{:03o}", byte);
  return literal + '"';
}

QByteArray asHeader(const StoredCampaign& campaign, const ExportChoice& wanted) {
  const auto [choice, scheme] = chosenIn(campaign, wanted);
  std::string rows;
  for (const auto& [layer, mask] : std::views::zip(choice.layers, scheme.masks))
    rows += std::format("    {{{}, {}u, {}u, {}u}},\n", literalOf(layer.name), layer.values, layer.bits,
                        hexText(mask, layer.bits).toStdString());
  return QByteArray::fromStdString(
      std::format(R"(/* The bits to protect in each parameter, from Seula. Bit 0 is the least significant. */
#ifndef SEULA_MASKS_H
#define SEULA_MASKS_H

#include <stdint.h>

#define SEULA_MASK_SCHEME {}
#define SEULA_MASK_CODE {}
#define SEULA_MASK_FORMAT {}
#define SEULA_MASK_COUNT {}

struct seula_mask {{
  const char *parameter;
  uint32_t values;
  uint32_t bits; /* of a value */
  uint32_t mask;
}};

static const struct seula_mask seula_masks[SEULA_MASK_COUNT] = {{
{}}};

#endif
)",
                  literalOf(scheme.name), literalOf(scheme.code),
                  literalOf(campaign.settings.text("faults.format")), choice.layers.size(), rows));
}

}  // namespace

std::vector<Product> maskFiles() { return {{"json", asJson}, {"h", asHeader}}; }

}  // namespace seula
