// libFuzzer's entry, for the parser that SEULA_PARSER names. Run by ./dev fuzz.
#include <cstdint>

#include "tests/fuzz/parsers.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const QString parser = qEnvironmentVariable("SEULA_PARSER");
  seula::test::feed(parser, QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
  return 0;
}
