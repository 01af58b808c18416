#pragma once

#include <optional>

#include "core/faults/number_format.h"
#include "core/graph/graph.h"

namespace seula {

/// The format in which the model file holds a parameter.
NumberFormat storedFormat(const Parameter& parameter);

float rootMeanSquare(const at::Tensor& values);

/// How large a tensor's values are.
struct Magnitude {
  float largest = 0;
  float rootMeanSquare = 0;
  std::int64_t saturated = 0;  // in the format
};

class Guard;

/// After a parameter's name, that of its check bits.
constexpr std::string_view checkSuffix = ".check";

/// A parameter, its check bits, or a tensor that is computed anew for each sample, as words of a number
/// format.
class StoredTensor {
 public:
  /// Without a format, it stays as its file stores it.
  StoredTensor(const Graph& graph, std::size_t parameter, const std::optional<NumberFormat>& format);
  /// Makes the graph store `value`, which depends on its input. `number` is for Fault::parameter.
  StoredTensor(Graph& graph, ValueId value, std::string name, std::size_t number, NumberFormat format,
               Magnitude magnitude);
  /// The check bits of a parameter.
  StoredTensor(const StoredTensor& guarded, std::shared_ptr<const Guard> guard, std::size_t number);

  const std::string& name() const { return name_; }
  /// What Fault::parameter says.
  std::size_t parameter() const { return parameter_; }
  ValueId value() const { return value_; }
  /// An input or an activation, whose faults last for one inference.
  bool isTransient() const { return !source_.defined() && !guard_; }
  /// Of one sample, if it is transient.
  const Shape& shape() const { return shape_; }
  const NumberFormat& format() const { return format_; }
  std::int64_t words() const { return elementCount(shape_); }
  std::int64_t saturated() const { return saturated_; }
  /// What a parameter's words decode to.
  const at::Tensor& values() const { return values_; }

  // These three are not for a transient tensor.
  Word wordAt(std::int64_t element) const;
  /// The word that stands for 0.
  Word zeroAt(std::int64_t element) const;
  Fault land(const Upset& upset) const;
  /// On a word that holds `current`.
  Fault land(const Upset& upset, float current) const;
  Fault flip(std::uint32_t element, int bit) const {
    return land({.element = element, .toggle = Word{1} << bit});
  }
  float decode(std::uint32_t element, Word word) const;

 private:
  Fault landOn(Word word, const Upset& upset) const;
  void takeIntegers(const Quantisation& stored);
  float zeroPointAt(std::int64_t element) const {
    return zeroPoints_[element / scaleStride_ % zeroPoints_.size()];
  }
  float scaleAt(std::int64_t element) const { return scales_[element / scaleStride_ % scales_.size()]; }

  std::string name_;
  std::size_t parameter_;
  ValueId value_ = 0;
  Shape shape_;
  NumberFormat format_;
  at::Tensor source_;
  at::Tensor values_;
  std::shared_ptr<const Guard> guard_;  // whose check bits these are
  at::Tensor codes_;                    // if the file holds integers
  std::vector<float> scales_{1.0F};
  std::vector<float> zeroPoints_{0.0F};
  std::int64_t scaleStride_ = 1;
  std::int64_t saturated_ = 0;
  float rootMeanSquare_ = 0;
};

}  // namespace seula
