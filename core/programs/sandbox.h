#pragma once

#include <cstdint>

class QProcess;

namespace seula {

/// Makes the process start confined: it can compute and use so much memory, and can reach no file, network or
/// other process. It gets a process group of its own, an empty environment and the same addresses each time.
void confine(QProcess& process, std::int64_t memoryBytes, std::int64_t processorSeconds);

}  // namespace seula
