#pragma once

#include "core/documents/document.h"

namespace seula {

/// The findings of some campaigns; their figures and tables; their assumptions; and all that reproduces them.
Document reportOn(const Campaigns& campaigns, std::span<const CampaignId> ids);

}  // namespace seula
