#pragma once

#include "core/studies/shared/answers.h"

namespace seula {

/// Which changed answers count as dangerous.
class Danger {
 public:
  static std::vector<Key> keys();
  /// Throws if a confusion names no class.
  Danger(const Settings& settings, const std::vector<std::string>& classNames);

  /// Logits that are not finite may be read as any class.
  bool includes(const Answer& answer) const;

  /// For a finding: "any changed answer".
  static QString wording(const Settings& settings);

 private:
  static constexpr std::int64_t anyClass = -1;
  std::vector<std::pair<std::int64_t, std::int64_t>>
      confusions_;  // from the fault-free answer to the faulty one
};

}  // namespace seula
