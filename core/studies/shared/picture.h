#pragma once

#include "core/results/results.h"
#include "core/support/raw_tensor.h"

namespace seula {

/// `image` is as Dataset::image() gives it.
inline Picture pictureOf(const at::Tensor& image, const QString& caption) {
  return {static_cast<int>(image.size(1)), static_cast<int>(image.size(0)), bytesOf(image).toByteArray(),
          caption};
}

}  // namespace seula
