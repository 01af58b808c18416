#pragma once

#include "core/graph/trainer.h"

namespace seula {

/// Turns observations into a supervisor's inputs. supervisor_onnx.cpp writes the same steps for deployment.
///
/// The paper's are the logits, scaled to 0..1 for each sample. The extended ones are six: the logits' range,
/// top-2 margin, largest and mean, and the largest and the mean residual. A residual is what the main
/// patterns of fault-free observations leave unexplained of one channel, in units of its usual size. A fault
/// in a parameter moves one channel against the others, which an unusual image hardly does.
struct Features {
  /// The extended features are the inverse hyperbolic sines of the six numbers times these, and so are about
  /// their logarithms, down to a margin of 0.01.
  static constexpr std::array<float, 6> units{1, 100, 1, 1, 1, 1};
  static constexpr std::int64_t largestResidual = 4;  // its position among them
  /// The score of a row whose largest residual is above the ceiling. Training has few such rows, and what a
  /// network makes of inputs beyond its training is anyone's guess.
  static constexpr float certain = 100;

  std::int64_t classes = 0;
  // The paper's have none of the rest.
  at::Tensor centre;  // [observed]
  at::Tensor scale;
  at::Tensor basis;  // [observed, patterns], orthonormal
  at::Tensor residualScale;
  at::Tensor featureCentre;  // [6]
  at::Tensor featureScale;
  at::Tensor ceiling;  // [1]

  /// The extended ones, from fault-free observations, and from others that include faulty ones.
  static Features fitted(std::int64_t classes, const at::Tensor& faultFree, const at::Tensor& mixed);
  /// From what tensors() gave, among any others.
  static Features stored(std::int64_t classes, const NamedTensors& tensors);

  bool isExtended() const { return centre.defined(); }
  std::int64_t count() const { return isExtended() ? std::ssize(units) : classes; }
  NamedTensors tensors() const;
  /// Not finite for a row that holds NaN or overflows.
  at::Tensor of(const at::Tensor& observations) const;

  // Both take what of() gave, and give a vector.
  /// The log-odds of an error. A row that gives NaN gets the largest float, and so always raises an alarm.
  at::Tensor scores(const Graph& network, const at::Tensor& inputs) const;
  /// Whether a row's score is up to the network.
  at::Tensor areLearnable(const at::Tensor& inputs) const;
};

}  // namespace seula
