#pragma once

#include <stop_token>

#include "core/campaign/study_kind.h"

namespace seula {

// Running a study without storing it. Both give nothing if stopped.

template <typename T>
struct Preview {
  T found;
  QStringList cautions;  // about the inputs
};

std::optional<Preview<Results>> runUnstored(const Settings& settings, StudyKinds kinds,
                                            const EngineOptions& options, std::stop_token stop);

/// How long the campaign would take, from running its first moments.
std::optional<Preview<double>> estimateSeconds(const Settings& settings, StudyKinds kinds,
                                               const QString& database, const EngineOptions& options,
                                               std::stop_token stop);

}  // namespace seula
