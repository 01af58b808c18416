#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/core/ivalue.h>
#include <c10/util/FunctionRef.h>

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/graph/shape.h"

namespace c10 {
class OperatorHandle;
}

namespace seula {

using ValueId = std::size_t;

/// One argument of an operator: a tensor of the graph, a list of them, or a literal.
struct Argument {
  std::vector<ValueId> values;
  bool isList = false;
  std::vector<bool> present;  // of a list that may have gaps: which of its places the values fill
  c10::IValue literal;
};

/// Where a value of a node that runs for each sample apart has its samples.
enum class SampleAxis : std::uint8_t {
  None,  // it is the same for all
  Own,   // on the first axis, which the operator sees with the size 1
  Added  // on a first axis that the operator does not see
};

/// Code that is no ATen operator, on the tensors of a node's inputs.
using OpaqueCall = std::function<at::Tensor(std::vector<at::Tensor>)>;

/// One call of an ATen operator. It has every argument of the operator's schema, in that order.
struct Node {
  std::string name;
  std::string op;  // without namespace and overload: "convolution"
  std::shared_ptr<const c10::OperatorHandle> handle;
  bool pointwise = false;
  std::vector<Argument> arguments;
  std::vector<ValueId> inputs;  // of all arguments
  ValueId output = 0;
  std::size_t result = 0;              // which of the operator's tensors that is
  std::vector<SampleAxis> sampleAxes;  // of the inputs and then the output; empty if it runs on whole batches
  OpaqueCall opaque;                   // in place of the operator

  bool runsBySample() const { return !sampleAxes.empty(); }
  std::optional<ValueId> tensorAt(std::size_t position) const;
  const c10::IValue& literalAt(std::size_t position) const { return arguments.at(position).literal; }
};

enum class ParameterRole : std::uint8_t { Weight, Bias, NormShift, Norm, Other };

/// How a file holds a parameter as integers: it is (codes - zeroPoints) * scales.
struct Quantisation {
  std::string format;
  at::Tensor codes;   // int64
  at::Tensor scales;  // one, or one for each position on `axis`, shaped to broadcast
  at::Tensor zeroPoints;
  std::int64_t axis = 0;
};

/// A named tensor as the model file stores it. Its values are held as float32, whatever the stored type.
struct Parameter {
  std::string name;
  ValueId value = 0;
  at::ScalarType storedType = at::kFloat;
  ParameterRole role = ParameterRole::Other;
  std::string usedBy;                 // the operator that gives it its role
  std::int64_t channelAxis = 0;       // of a weight: the axis of its output channels
  std::optional<ValueId> userOutput;  // of the node that gives it its role
  std::string nameInFile;             // if Seula gave it another
  std::optional<Quantisation> quantisation;
};

struct ValueInfo {
  Shape shape;  // for a batch of Graph::batch samples
  bool dependsOnInput = false;
};

/// Tensors by ValueId; undefined where a value has not been computed.
using Values = std::vector<at::Tensor>;

/// A classifier: ATen operations over named parameters, from a batch of samples to a row of logits each.
/// It is unfolded and differentiable, takes any batch size, keeps its samples on the first axis of every
/// value, and is cheap to copy: copies share tensors.
struct Graph {
  std::vector<Node> nodes;  // each after the nodes that it reads
  std::vector<ValueInfo> values;
  Values constants;                   // parameters and fixed tensors
  std::vector<Parameter> parameters;  // in order of first use
  ValueId input = 0;
  ValueId output = 0;
  std::int64_t batch = 1;
  bool repeatsSamples = false;  // to fill a batch whose size it cannot change

  Shape sampleShape() const { return {values[input].shape.begin() + 1, values[input].shape.end()}; }
  std::int64_t classCount() const { return values[output].shape.back(); }
  const at::Tensor& tensorOf(std::size_t parameter) const { return constants[parameters[parameter].value]; }
  /// Whether it is code that only the reference engine can run.
  bool isOpaque() const;
  /// Whether this is a batch norm's running mean or variance, by which nothing has a derivative.
  bool isRunningStatistic(ValueId value) const;
  at::Device device() const;
  Graph to(at::Device device) const;
  /// Applies an operator to the value and the literals, and makes all that read the value read its result.
  ValueId insertPointwise(ValueId value, std::string op, std::shared_ptr<const c10::OperatorHandle> handle,
                          const std::vector<c10::IValue>& literals);

  /// For each value, the nodes that read it, once for each time they do.
  std::vector<std::vector<std::size_t>> readers() const;
  /// The multiply-accumulates of one sample in convolutions and matrix products.
  double macsPerSample() const;
  std::int64_t parameterCount() const;
};

/// The tensors among an operator's results, with those of lists in their place.
std::vector<at::Tensor> tensorsIn(c10::ArrayRef<c10::IValue> results);

/// Calls the node's operator on the tensors that `lookup` gives for its inputs.
at::Tensor evaluate(const Node& node, c10::function_ref<at::Tensor(ValueId)> lookup);

/// Sees each node's output as soon as it is computed, and may put another tensor in its place.
using Tap = std::function<void(ValueId, at::Tensor&)>;

/// Runs the whole graph with `constants` in place of its own. Undefined if stopped.
at::Tensor run(const Graph& graph, Values constants, const at::Tensor& batch, std::stop_token stop = {},
               const Tap& tap = {});
inline at::Tensor run(const Graph& graph, const at::Tensor& batch) {
  return run(graph, graph.constants, batch);
}

}  // namespace seula
