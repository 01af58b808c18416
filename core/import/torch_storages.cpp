#include "core/import/torch_storages.h"

#include "core/graph/memory.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {

TorchStorages::TorchStorages(const ZipArchive& archive, const QString& root) : archive_(archive) {
  if (archive.names().contains(root + "byteorder") && archive.read(root + "byteorder") != "little")
    fail(
        Text::tr("The checkpoint was saved on a big-endian machine. Load it and save it again on this one."));
}

at::Tensor TorchStorages::tensor(const QString& storage, at::ScalarType type, const Shape& shape,
                                 const Shape& strides, std::int64_t offset) try {
  at::Tensor& all = read_[{storage, type}];
  if (!all.defined()) {
    const QByteArray bytes = archive_.read(storage);
    all = tensorFromBytes(bytes, {bytes.size() / static_cast<std::int64_t>(at::elementSize(type))}, type);
  }
  const at::Tensor view = all.as_strided(shape, strides, offset);
  // Strides of 0, or many views, could make a small file take any memory.
  copiedBytes_ += static_cast<double>(view.numel()) * static_cast<double>(view.element_size());
  requireMemory(4 * copiedBytes_);
  return view.numel() == all.numel() ? view.contiguous() : view.clone(at::MemoryFormat::Contiguous);
} catch (const c10::Error&) {
  fail(Text::tr("The file is damaged: a tensor of the shape %1 does not fit its bytes."), shapeText(shape));
}

}  // namespace seula
