#pragma once

#include <optional>
#include <span>

#include "core/faults/code.h"
#include "core/faults/stored_tensor.h"

namespace seula {

/// Which tensors faults can hit. A norm's shift counts both as a bias and as a norm parameter.
struct Targets {
  bool weights = true;
  bool biases = false;
  bool norms = false;
  bool activations = false;
  bool inputs = false;

  bool include(ParameterRole role) const;
  bool hasTransient() const { return activations || inputs; }
};

/// An upset in an input or an activation. Its word is known only once the network has run that far.
struct Transient {
  const StoredTensor* tensor = nullptr;
  Upset upset;
};

/// The memory that faults hit: a graph's targets, converted to a number format. Parameters come first, then
/// any check bits, then the input, then the layers' outputs.
class TargetMemory {
 public:
  /// `graph` is on the CPU. Without a format, each parameter stays as its file stores it, and the rest is
  /// float32. The scales of inputs and activations, and the unit of their noise, are fitted to the batch
  /// `calibration`; it may be left out for flips in float32.
  TargetMemory(const Graph& graph, Targets targets, const std::optional<NumberFormat>& format,
               const at::Tensor& calibration = {});

  /// A copy in which the bits `masks` of each parameter, in their order, lie behind a code. This one has
  /// none.
  TargetMemory guarded(const Coding& coding, std::span<const Word> masks) const;
  /// See restrictRanges(). A fault in an activation is clamped too.
  void restrictRanges(const at::Tensor& samples);

  /// The fault-free network, with the converted values.
  const Graph& graph() const { return graph_; }
  const std::vector<StoredTensor>& targets() const { return targets_; }
  /// Of the parameters' values, and of those of the calibration batch in the other targets.
  std::int64_t saturated() const;

  /// What the upsets do to parameters once any code has decoded them; those that change nothing are left out.
  FaultSet lastingFaults(std::span<const Upset> upsets) const;
  struct Reading {
    FaultSet faults;
    bool isFlagged = false;  // a decoder has seen an error that it cannot correct
  };
  /// The same, with what the decoders say.
  Reading read(std::span<const Upset> upsets) const;
  /// That of a parameter or of its check bits; null if it has none.
  const Guard* guardOf(std::uint32_t target) const;
  /// The other upsets, in the order of their targets.
  std::vector<Transient> transients(std::span<const Upset> upsets) const;

 private:
  Reading decoded(std::span<const Upset> upsets) const;
  void addTransientTargets(Targets targets, const NumberFormat& format, const at::Tensor& calibration);

  Graph graph_;
  std::vector<StoredTensor> targets_;
  struct Guarded {
    std::shared_ptr<const Guard> guard;   // or null
    std::optional<std::uint32_t> checks;  // their target
  };
  std::vector<Guarded> guards_;  // by parameter among the targets; empty without a code
};

}  // namespace seula
