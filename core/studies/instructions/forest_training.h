#pragma once

#include <span>

#include "core/store/records.h"

namespace seula {

/// Trains on the instructions that these campaigns have measured, and returns the file for study.forest.
QByteArray trainForest(const QString& database, std::span<const CampaignId> campaigns);

}  // namespace seula
