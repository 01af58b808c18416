#pragma once

#include "core/campaign/settings.h"

namespace seula {

/// How often a memory is upset, and for how long an upset stays.
struct UpsetRate {
  /// The keys of all of that.
  static std::vector<Key> keys();
  /// Nothing if the settings give no rate. Throws if they give two.
  static std::optional<UpsetRate> of(const Settings& settings);
  /// The same, or else with a rate that is typical of SRAM at sea level.
  static UpsetRate orTypical(const Settings& settings);

  double fitPerMbit = 0;   // a Mbit has a million bits
  double windowHours = 0;  // the scrub interval, or the mission if that is shorter

  double perBitHour() const { return fitPerMbit * 1e-15; }
  /// At the end of the window.
  double bitErrorRate() const;
};

}  // namespace seula
