#pragma once

#include "core/programs/forest.h"
#include "core/studies/instructions/instructions_state.h"

namespace seula {

/// The keys that ProgramInputs reads.
std::vector<Key> programKeys();

/// The program of a campaign, compiled, with all that it needs. Nothing is run here.
struct ProgramInputs {
  ProgramInputs(const Settings& settings, InputLedger& ledger);

  std::vector<SourceFile> sources;  // those in C
  QString sourceHash;
  ProgramSetup setup;
  OutputRule rule;
  QByteArray whole;    // IR
  QByteArray studied;  // that, or its slice
  Forest forest;
};

}  // namespace seula
