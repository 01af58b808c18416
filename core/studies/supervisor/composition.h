#pragma once

#include "core/studies/supervisor/supervisor_state.h"

namespace seula {

/// What a supervisor's data are made of.
class Composition {
 public:
  Composition(const Settings& settings, const SupervisorState& state);

  std::int64_t rows() const { return correct_ + errors() + kinds_[0].silent + kinds_[1].silent; }
  std::int64_t errors() const { return kinds_[0].errors + kinds_[1].errors; }
  std::int64_t wantedErrors() const { return kinds_[0].wantedErrors + kinds_[1].wantedErrors; }
  std::int64_t trials() const { return kinds_[0].trials + kinds_[1].trials; }
  std::int64_t nonFinite() const { return kinds_[0].nonFinite + kinds_[1].nonFinite; }
  /// Among the finite outputs of random flips on right images, with every bit and image alike. NaN until
  /// known.
  double errorRate() const;

  /// `dataset`, `parent` and `composition`.
  std::vector<Table> tables() const;
  /// Where the data fall short of the paper's plan.
  QStringList caveats() const;

 private:
  /// The sums over the cells of weights, or of the other parameters.
  struct Kind {
    std::int64_t classes = 0;  // that had trials
    std::int64_t trials = 0;
    std::int64_t allErrors = 0;
    std::int64_t nonFinite = 0;
    std::int64_t wantedErrors = 0;
    std::int64_t wantedSilent = 0;
    std::int64_t errors = 0;
    std::int64_t silent = 0;
  };
  Table dataSetTable() const;
  Table parentTable() const;
  Table classTable() const;

  const Settings& settings_;
  const SupervisorState& state_;
  std::array<Kind, 2> kinds_;
  std::int64_t correct_ = 0;
};

}  // namespace seula
