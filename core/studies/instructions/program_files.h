#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// It holds the IR that was studied.
constexpr const char* programAttachment = "program";

/// A hardened program as IR and as an executable.
std::vector<Product> programFiles();
/// Each instruction's features, and its measured SDC probability.
LongTable featureTable();

}  // namespace seula
