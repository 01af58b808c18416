#include "core/import/onnx_tensor.h"

#include <onnx/onnx_pb.h>

#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

using Proto = onnx::TensorProto;

template <typename Number>
at::Tensor fromField(const google::protobuf::RepeatedField<Number>& field, const Shape& shape) {
  const QByteArrayView bytes(reinterpret_cast<const char*>(field.data()), field.size() * sizeof(Number));
  return tensorFromBytes(bytes, shape, c10::CppTypeToScalarType<Number>::value);
}

at::Tensor fromTypedFields(const Proto& proto, const Shape& shape, at::ScalarType type) {
  if (type == at::kFloat) return fromField(proto.float_data(), shape);
  if (type == at::kDouble) return fromField(proto.double_data(), shape);
  if (type == at::kLong) return fromField(proto.int64_data(), shape);
  // Every narrower type is kept in int32_data, 16-bit floats as their bits.
  const at::Tensor wide = fromField(proto.int32_data(), shape);
  return at::isFloatingType(type) ? wide.to(at::kShort).view(type) : wide.to(type);
}

}  // namespace

at::ScalarType onnxScalarType(std::int64_t dataType) {
  static const std::map<std::int64_t, at::ScalarType> types = {
      {Proto::FLOAT, at::kFloat},       {Proto::DOUBLE, at::kDouble}, {Proto::FLOAT16, at::kHalf},
      {Proto::BFLOAT16, at::kBFloat16}, {Proto::INT64, at::kLong},    {Proto::INT32, at::kInt},
      {Proto::INT16, at::kShort},       {Proto::INT8, at::kChar},     {Proto::UINT8, at::kByte},
      {Proto::BOOL, at::kBool}};
  if (types.contains(dataType)) return types.at(dataType);
  fail(Text::tr("Tensors of the type %1 are not supported."),
       Proto::DataType_Name(static_cast<int>(dataType)));
}

at::Tensor OnnxTensorReader::read(const Proto& proto) {
  const Shape shape(proto.dims().begin(), proto.dims().end());
  const at::ScalarType type = onnxScalarType(proto.data_type());
  at::Tensor tensor;
  if (proto.data_location() == Proto::EXTERNAL) {
    tensor = tensorFromBytes(externalBytes(proto), shape, type);
  } else {
    tensor = proto.has_raw_data() ? tensorFromBytes(proto.raw_data(), shape, type)
                                  : fromTypedFields(proto, shape, type);
  }
  return at::isIntegralType(type, false) ? tensor.to(at::kLong) : tensor;
}

QByteArrayView OnnxTensorReader::externalBytes(const Proto& proto) {
  std::map<std::string, QString> entries;
  for (const auto& entry : proto.external_data()) entries[entry.key()] = asText(entry.value());
  const QString path = folder_.filePath(entries["location"]);
  return aboutFile(path, [&] {
    const QFileInfo file(path);
    if (file.exists() &&
        QDir(folder_.canonicalPath()).relativeFilePath(file.canonicalFilePath()).startsWith("../")) {
      fail(Text::tr("The model keeps weights outside its own folder. Put the file beside the model."));
    }
    if (!sideFiles_.contains(path)) sideFiles_[path] = reader_.read(path);
    const QByteArrayView bytes = sideFiles_[path];
    return bytes.mid(entries["offset"].toLongLong(),
                     entries.contains("length") ? entries["length"].toLongLong() : -1);
  });
}

}  // namespace seula
