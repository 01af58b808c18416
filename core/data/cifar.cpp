#include "core/data/formats.h"
#include "core/support/messages.h"
#include "core/support/raw_tensor.h"

namespace seula {

RawData parseCifar(const QByteArray& bytes) {
  constexpr std::int64_t pixels = std::int64_t{3} * 32 * 32;
  // A record has one label byte in CIFAR-10, and a coarse and a fine one in CIFAR-100.
  for (const auto& [labelBytes, classes] : {std::pair{1, 10}, std::pair{2, 100}}) {
    const std::int64_t record = labelBytes + pixels;
    if (bytes.size() % record != 0) continue;
    const at::Tensor records = tensorFromBytes(bytes, {bytes.size() / record, record}, at::kByte);
    const at::Tensor labels = records.select(1, labelBytes - 1);
    if (labels.max().item<int>() < classes)
      return {records.slice(1, labelBytes).unflatten(1, {3, 32, 32}), labels};
  }
  fail(Text::tr("The file is truncated or not a CIFAR batch: its %1 bytes are not whole records of a label "
                "and 3,072 pixel values."),
       bytes.size());
}

}  // namespace seula
