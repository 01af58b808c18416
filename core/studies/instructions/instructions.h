#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

StudyKind instructionsKind();

/// Trains on the instructions that these campaigns have measured, and returns the file for study.forest.
QByteArray trainForest(const QString& database, std::span<const CampaignId> campaigns);

}  // namespace seula
