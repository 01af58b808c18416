#include "core/faults/stored_activation.h"

#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/library.h>

namespace seula {
namespace {

at::Tensor store(const at::Tensor& values, std::string_view format, double scale) {
  return NumberFormat(format).round(values, static_cast<float>(scale));
}

std::shared_ptr<const c10::OperatorHandle> storeHandle() {
  static const torch::Library registered = [] {
    torch::Library library(torch::Library::DEF, "seula", std::nullopt, __FILE__, __LINE__);
    library.def("store(Tensor values, str format, float scale) -> Tensor", &store);
    return library;
  }();
  return std::make_shared<c10::OperatorHandle>(
      c10::Dispatcher::singleton().findSchemaOrThrow("seula::store", ""));
}

}  // namespace

ValueId storeActivation(Graph& graph, ValueId value, const NumberFormat& format, float scale) {
  return graph.insertPointwise(value, std::string(storeOperator), storeHandle(),
                               {format.name(), double{scale}});
}

}  // namespace seula
