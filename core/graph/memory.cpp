#include "core/graph/memory.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>

#include "core/graph/error.h"

namespace seula {
namespace {

constexpr double mebibyte = 1 << 20;

/// Lines are "0::/path" in the second version, and "4:memory:/path" in the first. Any parent may set the
/// limit.
void lowerToControlGroup(double& bytes) {
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool isFirst = line.contains(":memory:");
    if (!isFirst && !line.starts_with("0::")) continue;
    std::filesystem::path folder = isFirst ? "/sys/fs/cgroup/memory" : "/sys/fs/cgroup";
    for (const std::filesystem::path& part : std::filesystem::path('.' + line.substr(line.find(":/") + 1))) {
      folder /= part;
      if (double limit = 0;
          std::ifstream(folder / (isFirst ? "memory.limit_in_bytes" : "memory.max")) >> limit)
        bytes = std::min(bytes, limit);
    }
  }
}

std::int64_t measured() {
  double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  lowerToControlGroup(bytes);
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0)
      bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
  }
  const char* given = std::getenv("SEULA_MEMORY_MIB");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  if (const double mebibytes = given ? std::strtod(given, nullptr) : 0; mebibytes > 0)
    bytes = std::min(bytes, mebibytes * mebibyte);
  return static_cast<std::int64_t>(bytes);
}

}  // namespace

std::int64_t usableMemory() {
  static const std::int64_t bytes = measured();
  return bytes;
}

void requireMemory(double bytes) {
  if (bytes <= static_cast<double>(usableMemory())) return;
  throw Error(ErrorCode::TooLarge, {std::to_string(std::llround(std::min(bytes, 1e24) / mebibyte)),
                                    std::to_string(usableMemory() >> 20)});
}

}  // namespace seula
