#pragma once

#include "core/campaign/study_kind.h"
#include "core/faults/target_memory.h"
#include "core/studies/shared/target_info.h"

namespace seula {

/// In the order of Code::Kind.
inline const QStringList codeNames{"ideal", "hamming", "sec-ded", "bch", "parity", "tmr"};

/// `protection.values` and `protection.corrects`.
std::vector<Key> codewordKeys();
/// All of [protection], and then `own`.
std::vector<Key> protectionKeys(const std::vector<Key>& own);

/// The code with this name, and the settings' codewords.
Coding codingOf(const Settings& settings, const QString& name);
/// By target, from the key's list of "name = mask" or its JSON file. A target that is left out has none.
std::vector<Word> masksOf(const Settings& settings, const QString& key, std::span<const TargetInfo> targets,
                          InputLedger& ledger);

/// The memory behind the code that [protection] asks for, if any.
TargetMemory withCode(TargetMemory memory, const Settings& settings, InputLedger& ledger);

}  // namespace seula
