#pragma once

#include "core/campaign/campaigns.h"
#include "core/studies/inspector/inspector.h"

namespace seula {

/// Which trial of a campaign to look at. What is left out is chosen so that the trial fails, if one does.
struct TrialChoice {
  std::optional<std::int64_t> faultSet;
  std::optional<std::int64_t> sample;
};

/// The names of the figures that inspectStored() can give for this campaign.
QStringList trialFiguresOf(const CampaignView& view);

/// Loads the campaign's model and data, which must be unchanged, and runs the trial again. For a campaign
/// without trials, such as a baseline, it looks for a harmful flip.
Inspection inspectStored(const Campaigns& campaigns, CampaignId id, const TrialChoice& choice);

}  // namespace seula
