#pragma once

#include "core/documents/document.h"
#include "core/engine/options.h"

namespace seula {

/// One answer that is known from outside Seula, and what this machine makes of it.
struct KnownAnswer {
  QString area;      // "formats", "engines", "codes" or "statistics"
  QString question;  // in symbols, the same in every language
  QString oracle;
  double expected = 0;
  double found = 0;
  double tolerance = 0;  // relative

  bool holds() const;
};

struct SelfTest {
  /// Runs all checks, within seconds.
  explicit SelfTest(const EngineOptions& options);

  bool passes() const;
  QString finding() const;
  /// For scripts: area, check, oracle, expected, found, tolerance, passed.
  Table table() const;
  Document document() const;

  std::vector<KnownAnswer> answers;
  std::vector<std::pair<QString, QString>> machine;  // by the name that scripts know
};

// Each area's checks.
std::vector<KnownAnswer> checkFormats();
std::vector<KnownAnswer> checkEngines(const EngineOptions& options);
std::vector<KnownAnswer> checkCodes();
std::vector<KnownAnswer> checkStatistics();

}  // namespace seula
