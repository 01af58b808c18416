#pragma once

#include <cstdint>
#include <string>

namespace seula {

enum class EngineKind : std::uint8_t { Fast, Reference };

struct EngineOptions {
  EngineKind kind = EngineKind::Fast;
  std::string device = "cpu";
  int threads = 1;
  std::int64_t memoryBytes = std::int64_t{1} << 30;  // for fault-free activations
};

}  // namespace seula
