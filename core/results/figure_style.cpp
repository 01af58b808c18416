#include "core/results/figure_style.h"

#include <nlohmann/json.hpp>

namespace nlohmann {

template <>
struct adl_serializer<QString> {
  // NOLINTBEGIN(readability-identifier-naming)
  static void to_json(json& value, const QString& text) { value = text.toStdString(); }
  static void from_json(const json& value, QString& text) { text = QString::fromStdString(value); }
};

template <typename Chosen>
  requires std::same_as<Chosen, seula::Threshold> || std::same_as<Chosen, seula::SchemeMasks>
struct adl_serializer<std::optional<Chosen>> {
  static void to_json(json& value, const std::optional<Chosen>& chosen) {
    value = chosen ? json(*chosen) : json();
  }
  static void from_json(const json& value, std::optional<Chosen>& chosen) {
    if (!value.is_null()) chosen = value.get<Chosen>();
  }
};
// NOLINTEND(readability-identifier-naming)

}  // namespace nlohmann

namespace seula {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Threshold, kind, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SchemeMasks, name, code, masks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FigureStyle::Panel, campaign, figure)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(FigureStyle, width, height, font, fontSize, isGrey,
                                                showsTitles, dpi, overlays, panels, columns, sharesScales,
                                                threshold, masks)

FigureStyle FigureStyle::fromJson(const QByteArray& text) { return nlohmann::json::parse(text); }

QByteArray FigureStyle::toJson() const { return QByteArray::fromStdString(nlohmann::json(*this).dump()); }

}  // namespace seula
