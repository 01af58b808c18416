#include "core/import/timm_config.h"

#include <QDir>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/json_input.h"
#include "core/support/messages.h"

namespace seula {

std::optional<TimmConfig> timmConfigBeside(const QFileInfo& weights, HashingReader& reader) {
  const QFileInfo file(weights.dir(), "config.json");
  // In the hub's cache, both are links into one other folder.
  if (!file.isFile() || file.canonicalPath() != weights.canonicalPath()) return std::nullopt;
  const QByteArray bytes = readFile(file.filePath());
  if (!bytes.contains("\"pretrained_cfg\"")) return std::nullopt;
  reader.add(bytes);
  try {
    const nlohmann::json given = parseJson(bytes).at("pretrained_cfg");
    TimmConfig config{given.at("input_size").get<Shape>(),
                      {.mean = given.at("mean").get<std::vector<double>>(),
                       .deviation = given.at("std").get<std::vector<double>>(),
                       .isBicubic = given.value("interpolation", "bicubic") == "bicubic",
                       .cropShare = given.value("crop_pct", 0.875)}};
    const Preprocessing& steps = config.preprocessing;
    const auto isSide = [](std::int64_t size) { return size >= 1 && size <= mostPixels; };
    if (config.input.size() == 3 && std::ranges::all_of(config.input, isSide) && steps.cropShare >= 0.1 &&
        steps.cropShare <= 1 &&
        std::ranges::all_of(steps.deviation, [](double deviation) { return deviation > 0; })) {
      return config;
    }
  } catch (const nlohmann::json::exception&) {  // NOLINT(bugprone-empty-catch): reported below
  }
  fail(Text::tr("The pretrained_cfg in %1 needs a valid input_size, mean, std and crop_pct."),
       file.filePath());
}

}  // namespace seula
