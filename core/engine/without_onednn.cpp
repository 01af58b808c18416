#ifndef SEULA_ONEDNN

#include "core/engine/layer_response.h"

namespace seula {

std::unique_ptr<PackedLayer> packLayer(const Graph& /*graph*/, const Layer& /*layer*/) { return nullptr; }

std::unique_ptr<LayerResponse> makeResponse(const Layer& /*layer*/, const PackedLayer* /*packed*/) {
  return nullptr;
}

}  // namespace seula

#endif
