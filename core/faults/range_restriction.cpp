#include "core/faults/range_restriction.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/aminmax.h>

#include <map>

#include "core/graph/error.h"
#include "core/graph/layer_outputs.h"

namespace seula {

void restrictRanges(Graph& graph, const at::Tensor& samples) {
  if (graph.isOpaque()) throw Error(ErrorCode::NoTransients);
  std::vector<LayerOutput> layers = layerOutputs(graph);
  if (!layers.empty()) layers.pop_back();  // clamped logits would tie
  std::map<ValueId, std::pair<double, double>> ranges;
  for (const LayerOutput& layer : layers) ranges[layer.value] = {HUGE_VAL, -HUGE_VAL};
  for (const at::Tensor& some : samples.split(8)) {
    run(graph, graph.constants, some, {}, [&](ValueId value, const at::Tensor& tensor) {
      if (!ranges.contains(value)) return;
      const auto [least, most] = at::aminmax(tensor);
      ranges[value] = {std::min(ranges[value].first, least.item<double>()),
                       std::max(ranges[value].second, most.item<double>())};
    });
  }
  const auto clamp = std::make_shared<c10::OperatorHandle>(
      c10::Dispatcher::singleton().findSchemaOrThrow("aten::clamp", ""));
  for (const auto& [value, range] : ranges)
    graph.insertPointwise(value, "clamp", clamp, {range.first, range.second});
}

}  // namespace seula
