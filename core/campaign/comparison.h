#pragma once

#include "core/campaign/campaigns.h"

namespace seula {

/// The results of `first`, in which each figure that allows it has the main curve of every campaign instead,
/// with a note that names the settings in which they differ. Throws if a campaign is of another kind.
Results overlaid(const CampaignView& first, std::span<const CampaignView> others);

/// Whether the figure is one of those.
bool canBeOverlaid(const Figure& figure);

}  // namespace seula
