#pragma once

#include "core/campaign/study_kind.h"

namespace seula {

/// A scheme's masks as `json`, which campaign files take again, and as the C header `h`.
std::vector<Product> maskFiles();

}  // namespace seula
