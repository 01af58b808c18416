#pragma once

#include "core/campaign/campaigns.h"

namespace seula {

/// The results of `first`, in which each figure that allows it has the main curve or the bars of every
/// campaign, with a note that names the settings in which they differ. Throws if a campaign is of another
/// kind.
Results overlaid(const CampaignView& first, std::span<const CampaignView> others);
/// That note; empty if they do not differ.
QString differencesOf(const CampaignView& first, std::span<const CampaignView> others);

/// Whether the figure is one of those.
bool canBeOverlaid(const Figure& figure);

/// Gives one range to the colour scales and axes that have one title.
void shareScales(std::span<Figure> figures);

}  // namespace seula
