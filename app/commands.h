#pragma once

#include "app/request.h"

namespace seula {

/// Carries out a request that has a command, and prints its result or error.
ExitStatus runCommand(const Request& request);

}  // namespace seula
