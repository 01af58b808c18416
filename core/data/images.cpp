#include "core/data/images.h"

#include <ATen/ops/_upsample_bicubic2d_aa.h>
#include <ATen/ops/_upsample_bilinear2d_aa.h>
#include <ATen/ops/from_blob.h>

#include <QImageReader>

#include "core/support/messages.h"

namespace seula {

at::Tensor readImage(const QString& path) {
  QImageReader reader(path);
  reader.setDecideFormatFromContent(true);
  reader.setAutoTransform(true);
  QImage image = reader.read();
  if (image.isNull()) fail(Text::tr("%1: The image cannot be read: %2."), path, reader.errorString());
  image.convertTo(QImage::Format_RGBA8888);
  const at::Tensor pixels = at::from_blob(image.bits(), {image.height(), image.width(), 3},
                                          {image.bytesPerLine(), 4, 1}, at::kByte);
  return pixels.clone(at::MemoryFormat::Contiguous).permute({2, 0, 1});
}

at::Tensor greyOf(const at::Tensor& image) {
  const at::Tensor wide = image.to(at::kInt);
  return wide[0]
      .mul(19595)
      .add(wide[1], 38470)
      .add(wide[2], 7471)
      .add(0x8000)
      .floor_divide(0x10000)
      .to(at::kByte)
      .unsqueeze(0);
}

at::Tensor resizedAndCropped(const at::Tensor& image, std::int64_t shorterSide, std::int64_t height,
                             std::int64_t width, bool bicubic) {
  const std::int64_t shorter = std::min(image.size(1), image.size(2));
  const std::int64_t side = std::max({shorterSide, (height * shorter + image.size(1) - 1) / image.size(1),
                                      (width * shorter + image.size(2) - 1) / image.size(2)});
  at::Tensor scaled = image;
  if (side != shorter) {
    const std::array size{side * image.size(1) / shorter, side * image.size(2) / shorter};
    if (size[0] * size[1] > 1 << 28)
      fail(Text::tr("An image of %1 by %2 pixels is too narrow to be resized."), image.size(2),
           image.size(1));
    scaled = (bicubic ? at::_upsample_bicubic2d_aa(image.unsqueeze(0), size, false)
                      : at::_upsample_bilinear2d_aa(image.unsqueeze(0), size, false))[0];
  }
  const auto start = [](std::int64_t spare) {
    return std::lrint(static_cast<double>(spare) / 2);
  };  // ties to even
  return scaled.narrow(1, start(scaled.size(1) - height), height)
      .narrow(2, start(scaled.size(2) - width), width);
}

}  // namespace seula
