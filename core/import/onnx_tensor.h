#pragma once

#include <ATen/core/Tensor.h>

#include <QDir>
#include <map>

#include "core/support/files.h"

namespace onnx {
class TensorProto;
}

namespace seula {

/// The ATen type for an ONNX TensorProto.DataType.
at::ScalarType onnxScalarType(std::int64_t dataType);

/// Reads a model's tensors, wherever it keeps them. Floating-point types stay; integers become int64.
class OnnxTensorReader {
 public:
  OnnxTensorReader(const QDir& folder, HashingReader& reader) : folder_(folder), reader_(reader) {}

  at::Tensor read(const onnx::TensorProto& proto);

 private:
  QByteArrayView externalBytes(const onnx::TensorProto& proto);

  QDir folder_;
  HashingReader& reader_;
  std::map<QString, QByteArray> sideFiles_;
};

}  // namespace seula
