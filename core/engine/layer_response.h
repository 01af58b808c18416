#pragma once

#include "core/engine/footprint.h"
#include "core/engine/packed_layer.h"

namespace seula {

/// A fault-free layer's output on a changed input: the fault-free output plus the layer's response to the
/// change, computed only where the change reaches. Safe to share among threads.
class LayerResponse {
 public:
  virtual ~LayerResponse() = default;

  struct Call {
    const at::Tensor& input;
    const Footprint& footprint;  // of the input
    float peak = 0;              // of the input: its largest magnitude, or NaN
    float faultFreePeak = 0;
    const at::Tensor& faultFreeOutput;  // of the block
    const at::Tensor& residual;         // as for PackedLayer::run()
    bool relu = false;
    std::optional<std::int64_t> onlyToken;  // the other positions may then hold anything
  };
  /// A trial that would gain nothing, or is near overflow, runs on the packed layer.
  virtual PackedLayer::Output run(const Call& call) const = 0;
};

/// It refers to both. Null where there is no packed layer.
std::unique_ptr<LayerResponse> makeResponse(const Layer& layer, const PackedLayer* packed);

}  // namespace seula
