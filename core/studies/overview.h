#pragma once

#include "core/campaign/settings.h"
#include "core/graph/shape.h"
#include "core/results/results.h"

namespace seula {

struct ParameterOverview {
  QString name;
  QString role;    // weight, bias, norm or other
  QString usedBy;  // the operator
  Shape shape;
  QString format;
  std::int64_t bits = 0;
  bool isTarget = false;
  std::int64_t saturated = 0;
  Figure histogram;
};

struct ModelOverview {
  QString hash;
  Shape sampleShape;
  std::int64_t classes = 0;
  double macsPerSample = 0;
  std::vector<ParameterOverview> parameters;
  QString caution;
  std::vector<Picture> samples;  // a few, as the network sees them; none without data that fit

  std::int64_t parameterCount() const;
  std::int64_t bits() const;
  std::int64_t targetBits() const;
  /// The columns parameter, role, operator, shape, count, format, bits and saturated.
  Table table() const;
};

/// The model of `model.path`, with its targets converted as [faults] says.
ModelOverview inspectModel(const Settings& settings);

}  // namespace seula
