#pragma once

#include <ATen/core/Tensor.h>

#include "core/data/preprocessing.h"

namespace seula {

// Images are [channels, height, width].

/// Bytes in three channels, turned as its EXIF data say. Alpha is dropped, as Pillow's convert("RGB") does.
at::Tensor readImage(const QString& path);

/// As Pillow's convert("L").
at::Tensor greyOf(const at::Tensor& image);

/// Scales the shorter side and cuts out the centre, as torchvision's Resize and CenterCrop do. An image that
/// would then be too small is scaled further.
at::Tensor resizedAndCropped(const at::Tensor& image, std::int64_t shorterSide, std::int64_t height,
                             std::int64_t width, bool bicubic);

}  // namespace seula
