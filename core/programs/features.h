#pragma once

#include <QStringList>

#include "core/programs/subject.h"

namespace seula {

constexpr std::size_t featureCount = 72;
using FeatureRow = std::array<float, featureCount>;

/// Eight in each of the paper's nine groups, as docs/programs.md lists them. A forest's file depends on them.
const QStringList& featureNames();

/// By instruction; zeros for one that is no site.
std::vector<FeatureRow> featuresOf(const Profile& profile);

}  // namespace seula
