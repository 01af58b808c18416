#pragma once

#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <string>
#include <vector>

namespace seula {

using Shape = std::vector<std::int64_t>;

inline std::int64_t elementCount(std::span<const std::int64_t> shape) {
  return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies{});
}

inline Shape batchShape(std::int64_t samples, Shape sampleShape) {
  sampleShape.insert(sampleShape.begin(), samples);
  return sampleShape;
}

inline std::int64_t divideUp(std::int64_t count, std::int64_t size) { return (count + size - 1) / size; }

/// "3x32x32", or with another separator between the sizes.
inline std::string shapeText(std::span<const std::int64_t> shape, const std::string& separator = "x") {
  std::string text;
  for (const std::int64_t size : shape) text += (text.empty() ? "" : separator) + std::to_string(size);
  return text.empty() ? "1" : text;
}

/// The position in each dimension of the element with this row-major number.
inline Shape unravel(std::int64_t element, std::span<const std::int64_t> shape) {
  Shape index(shape.size());
  for (std::size_t axis = shape.size(); axis-- > 0;) {
    index[axis] = element % shape[axis];
    element /= shape[axis];
  }
  return index;
}

}  // namespace seula
