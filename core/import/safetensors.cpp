#include "core/import/safetensors.h"

#include <QtEndian>
#include <nlohmann/json.hpp>

#include "core/support/json_input.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {
namespace {

constexpr qsizetype lengthBytes = 8;
constexpr const char* metadataKey = "__metadata__";

const std::map<std::string, at::ScalarType> types = {
    {"F64", at::kDouble}, {"F32", at::kFloat}, {"F16", at::kHalf},  {"BF16", at::kBFloat16},
    {"I64", at::kLong},   {"I32", at::kInt},   {"I16", at::kShort}, {"I8", at::kChar},
    {"U8", at::kByte},    {"BOOL", at::kBool}};

[[noreturn]] void failAsDamaged() {
  fail(Text::tr("The file is truncated, damaged or not a safetensors file."));
}

/// The tensors must fill the bytes, without a gap or an overlap.
void checkOffsets(const nlohmann::json& header, qsizetype bytes) {
  std::vector<std::pair<qsizetype, qsizetype>> spans;
  for (const auto& [name, entry] : header.items()) {
    if (name != metadataKey) spans.push_back(entry.at("data_offsets"));
  }
  std::ranges::sort(spans);
  qsizetype next = 0;
  for (const auto& [begin, end] : spans) {
    if (begin > end || begin != std::exchange(next, end)) failAsDamaged();
  }
  if (next != bytes) failAsDamaged();
}

at::Tensor readTensor(const nlohmann::json& entry, QByteArrayView data) {
  const std::string type = entry.at("dtype");
  if (!types.contains(type)) fail(Text::tr("Tensors of the type %1 are not supported."), type);
  const auto [begin, end] = entry.at("data_offsets").get<std::pair<qsizetype, qsizetype>>();
  return tensorFromBytes(data.sliced(begin, end - begin), entry.at("shape"), types.at(type));
}

}  // namespace

Safetensors parseSafetensors(QByteArrayView bytes) {
  const qint64 length = bytes.size() < lengthBytes ? -1 : qFromLittleEndian<qint64>(bytes.data());
  if (length < 0 || length > bytes.size() - lengthBytes) failAsDamaged();
  Safetensors contents;
  try {
    const auto header = parseJson(bytes.sliced(lengthBytes, length));
    checkOffsets(header, bytes.size() - lengthBytes - length);
    for (const auto& [name, entry] : header.items()) {
      if (name == metadataKey) {
        entry.get_to(contents.metadata);
      } else {
        contents.tensors[name] = readTensor(entry, bytes.sliced(lengthBytes + length));
      }
    }
  } catch (const nlohmann::json::exception&) {
    failAsDamaged();
  }
  return contents;
}

QByteArray writeSafetensors(const Safetensors& contents) {
  nlohmann::json header{{metadataKey, contents.metadata}};
  QByteArray data;
  for (const auto& [name, tensor] : contents.tensors) {
    const qsizetype begin = data.size();
    data += bytesOf(tensor.cpu().contiguous());
    const auto type = std::ranges::find(types, tensor.scalar_type(), &decltype(types)::value_type::second);
    header[name] = {
        {"dtype", type->first}, {"shape", tensor.sizes().vec()}, {"data_offsets", {begin, data.size()}}};
  }
  QByteArray text = QByteArray::fromStdString(header.dump());
  text.resize(divideUp(text.size(), lengthBytes) * lengthBytes, ' ');  // aligns the tensors
  QByteArray length(lengthBytes, 0);
  qToLittleEndian<qint64>(text.size(), length.data());
  return length + text + data;
}

}  // namespace seula
