#pragma once

#include <optional>

#include "core/faults/number_format.h"
#include "core/graph/graph.h"

namespace seula {

/// Which parameters faults can hit. A norm's shift counts both as a bias and as a norm parameter.
struct Targets {
  bool weights = true;
  bool biases = false;
  bool norms = false;

  bool include(ParameterRole role) const;
};

/// The format in which the model file holds a parameter.
NumberFormat storedFormat(const Parameter& parameter);

/// One parameter as words of a number format.
class StoredParameter {
 public:
  StoredParameter(const Graph& graph, std::size_t parameter, NumberFormat format);

  std::size_t parameter() const { return parameter_; }
  const NumberFormat& format() const { return format_; }
  std::int64_t words() const { return source_.numel(); }
  std::int64_t bits() const { return words() * format_.bits(); }
  std::int64_t saturated() const { return saturated_; }
  /// What the words decode to.
  const at::Tensor& values() const { return values_; }

  Fault flip(std::int64_t element, int bit) const;

 private:
  float scaleAt(std::int64_t element) const { return scales_[element / scaleStride_ % scales_.size()]; }

  std::size_t parameter_;
  NumberFormat format_;
  at::Tensor source_;
  at::Tensor values_;
  std::vector<float> scales_{1.0F};
  std::int64_t scaleStride_ = 1;
  std::int64_t saturated_ = 0;
};

/// The memory that faults hit: the targeted parameters of a graph, converted to a number format.
class ParameterMemory {
 public:
  /// `graph` is on the CPU. Without a format, each parameter stays as its file stores it.
  ParameterMemory(const Graph& graph, Targets targets, const std::optional<NumberFormat>& format);

  /// The fault-free network, with the converted values.
  const Graph& graph() const { return graph_; }
  const std::vector<StoredParameter>& targets() const { return targets_; }
  std::int64_t bits() const { return firstBits_.back(); }
  std::int64_t saturated() const;

  struct Location {
    std::size_t target;
    std::int64_t element;
    int bit;
  };
  /// Where the bit with this number lies, counting through the targets in order.
  Location locate(std::int64_t bit) const;

 private:
  Graph graph_;
  std::vector<StoredParameter> targets_;
  std::vector<std::int64_t> firstBits_{0};
};

}  // namespace seula
