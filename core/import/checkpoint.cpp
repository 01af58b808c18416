#include "core/import/checkpoint.h"

#include "core/import/pickle.h"
#include "core/import/torch_storages.h"
#include "core/support/messages.h"

namespace seula {
namespace {

using Object = Pickle::Object;

const std::map<std::string, at::ScalarType> storageTypes{
    {"torch.FloatStorage", at::kFloat}, {"torch.DoubleStorage", at::kDouble},
    {"torch.HalfStorage", at::kHalf},   {"torch.BFloat16Storage", at::kBFloat16},
    {"torch.LongStorage", at::kLong},   {"torch.IntStorage", at::kInt},
    {"torch.ByteStorage", at::kByte},   {"torch.BoolStorage", at::kBool}};

/// The call that rebuilds a tensor, if the object is one or a parameter around one.
const Object* tensorCall(const Object* object) {
  if (object->text.starts_with("torch._utils._rebuild_parameter") && !object->items.empty())
    object = object->items.front();
  return object->text == "torch._utils._rebuild_tensor_v2" && object->items.size() >= 4 &&
                 object->items[0]->items.size() >= 3
             ? object
             : nullptr;
}

bool holdsTensors(const Object* object) {
  return 2 * std::ranges::count_if(object->entries | std::views::values, tensorCall) >
         std::ssize(object->entries);
}

const Object* stateIn(const Object& root) {
  std::vector<std::pair<const Object*, const Object*>> inner;
  std::ranges::copy_if(root.entries, std::back_inserter(inner),
                       [](const auto& entry) { return holdsTensors(entry.second); });
  if (inner.empty()) return holdsTensors(&root) ? &root : nullptr;
  QStringList keys;
  for (const auto& [key, state] : inner) keys << asText(key->text);
  for (const char* usual : {"state_dict", "model_state_dict", "model", "net"}) {
    if (keys.contains(usual)) return inner[keys.indexOf(usual)].second;
  }
  if (inner.size() > 1)
    fail(Text::tr("The checkpoint holds several sets of weights: %1. Save the one that you want by itself."),
         keys.join(", "));
  return inner.front().second;
}

Shape numbersIn(const Object* tuple) {
  return tuple->items | std::views::transform(&Object::integer) | std::ranges::to<Shape>();
}

}  // namespace

NamedTensors readCheckpoint(const ZipArchive& archive, const QString& root) {
  TorchStorages storages(archive, root);
  const QByteArray bytes = archive.read(root + "data.pkl");
  const Pickle pickle(bytes);
  const Object* state = stateIn(pickle.root());
  NamedTensors tensors;
  if (!state) return tensors;
  for (const auto& [key, value] : state->entries) {
    const Object* call = tensorCall(value);
    if (!call) continue;
    // The arguments are the storage, an offset, sizes and strides; a storage is "storage", its type and its
    // key.
    const std::vector<const Object*>& storage = call->items[0]->items;
    if (!storageTypes.contains(storage[1]->text))
      fail(Text::tr("Tensors of the type %1 are not supported."), storage[1]->text);
    tensors[key->text] =
        storages.tensor(root + "data/" + asText(storage[2]->text), storageTypes.at(storage[1]->text),
                        numbersIn(call->items[2]), numbersIn(call->items[3]), call->items[1]->integer);
  }
  return tensors;
}

}  // namespace seula
