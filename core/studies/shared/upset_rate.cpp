#include "core/studies/shared/upset_rate.h"

#include <cmath>

#include "core/support/messages.h"

namespace seula {
namespace {

constexpr double typicalFitPerMbit = 1000;
constexpr double seaLevelFlux = 13;  // neutrons a square centimetre and hour

double windowOf(const Settings& settings) {
  const double mission = settings.number("study.mission_hours");
  return std::min(mission, settings.find<double>("study.scrub_hours").value_or(mission));
}

}  // namespace

std::vector<Key> UpsetRate::keys() {
  using enum Key::Type;
  return {{.name = "study.fit_per_mbit", .type = Number, .least = 1e-9, .most = 1e15},
          {.name = "study.cross_section", .type = Number, .least = 1e-30, .most = 1e-3},
          {.name = "study.flux", .type = Number, .fallback = seaLevelFlux, .least = 1e-9, .most = 1e15},
          {.name = "study.upsets_per_bit_day", .type = Number, .least = 1e-24, .most = 1},
          {.name = "study.scrub_hours", .type = Number, .least = 1e-9, .most = 1e7},
          {.name = "study.mission_hours", .type = Number, .fallback = 10'000.0, .least = 1e-9, .most = 1e7}};
}

std::optional<UpsetRate> UpsetRate::of(const Settings& settings) {
  std::optional<UpsetRate> rate;
  QString given;
  for (const auto& [key, inFit] : {std::pair{"study.fit_per_mbit", 1.0},
                                   {"study.cross_section", settings.number("study.flux") * 1e15},
                                   {"study.upsets_per_bit_day", 1e15 / 24}}) {
    if (!settings.has(key)) continue;
    if (rate) fail(Text::tr("%1 and %2 both give the upset rate. Leave one of them out."), given, key);
    rate = {settings.number(key) * inFit, windowOf(settings)};
    given = key;
  }
  if (!settings.has("study.cross_section") && settings.number("study.flux") != seaLevelFlux)
    fail(Text::tr("study.flux needs study.cross_section. A rate in another unit includes its flux."));
  return rate;
}

UpsetRate UpsetRate::orTypical(const Settings& settings) {
  return of(settings).value_or(UpsetRate{typicalFitPerMbit, windowOf(settings)});
}

double UpsetRate::bitErrorRate() const { return -std::expm1(-perBitHour() * windowHours); }

}  // namespace seula
