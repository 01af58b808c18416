#include "core/data/dataset.h"

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/tensor.h>

#include <algorithm>

#include "core/data/data_files.h"
#include "core/graph/threads.h"
#include "core/support/messages.h"

namespace seula {
namespace {

Shape withoutOnes(Shape shape) {
  std::erase(shape, 1);
  return shape;
}

}  // namespace

Dataset::Dataset(const QString& path, const QString& labelsPath, std::optional<std::int64_t> limit)
    : path_(path) {
  computeOnThisThread();
  const auto [data, hash] = readDataFiles(path, labelsPath);
  hash_ = hash;
  samples_ = data.samples.slice(0, 0, limit);
  if (data.labels.defined()) labels_ = data.labels.slice(0, 0, limit).contiguous();
  sampleShape_ = storedShape();
  if (holdsBytes()) return;
  samples_ = samples_.to(at::kFloat);
  const at::Tensor broken = samples_.isfinite().flatten(1).all(1).logical_not().nonzero();
  if (broken.numel() > 0) {
    fail(Text::tr("%1: Sample %2 holds NaN or infinite values."), path_, broken[0].item<std::int64_t>());
  }
}

at::Tensor Dataset::perChannel(const std::vector<double>& numbers, const QString& key) const {
  if (numbers.empty()) return {};
  const Shape stored = storedShape();
  const std::int64_t count = std::ssize(numbers);
  Shape shape(stored.size(), 1);
  if (count == 1 || stored.front() == count) {
    shape.front() = count;
  } else if (stored.back() == count) {
    shape.back() = count;
  } else {
    fail(Text::tr(
             "%1: %2 has %3 numbers, but the samples have the shape %4. Give one number, or one a channel."),
         path_, key, count, shapeText(stored));
  }
  return at::tensor(numbers, at::kFloat).view(shape);
}

void Dataset::normalise(const std::vector<double>& mean, const std::vector<double>& deviation) {
  mean_ = perChannel(mean, "data.mean");
  deviation_ = perChannel(deviation, "data.std");
}

void Dataset::fitTo(const Shape& sampleShape, std::int64_t classes) {
  const Shape stored = storedShape();
  const std::size_t storedAxes = withoutOnes(stored).size();
  const std::size_t wantedAxes = withoutOnes(sampleShape).size();
  // A flat row does not say where its channels are, so it only fits an input without any.
  const bool flatFits = elementCount(stored) == elementCount(sampleShape) &&
                        (wantedAxes == 1 || (storedAxes == 1 && wantedAxes == 2));
  if (withoutOnes(stored) == withoutOnes(sampleShape) || flatFits) {
    axisOrder_ = {};
  } else if (stored.size() == 3 && sampleShape == Shape{stored[2], stored[0], stored[1]}) {
    axisOrder_ = {0, 3, 1, 2};
  } else if (stored.size() == 3 && sampleShape == Shape{stored[1], stored[2], stored[0]}) {
    axisOrder_ = {0, 2, 3, 1};
  } else {
    fail(Text::tr("%1: The data has samples of shape %2, but the model takes the shape %3."), path_,
         shapeText(stored), shapeText(sampleShape));
  }
  sampleShape_ = sampleShape;
  if (hasLabels() && labels_.max().item<std::int64_t>() >= classes) {
    fail(Text::tr("%1: Sample %2 has the label %3, but the model's classes are 0 to %4."), path_,
         labels_.argmax().item<std::int64_t>(), labels_.max().item<std::int64_t>(), classes - 1);
  }
}

Shape Dataset::naturalShape() const {
  constexpr std::int64_t mostColours = 4;
  Shape stored = storedShape();
  if (stored.size() == 2) return {1, stored[0], stored[1]};
  if (stored.size() == 3 && stored[2] <= mostColours && stored[0] > mostColours)
    return {stored[2], stored[0], stored[1]};
  return stored;
}

std::optional<std::int64_t> Dataset::label(std::int64_t sample) const {
  return hasLabels() ? std::optional(labels_.const_data_ptr<std::int64_t>()[sample]) : std::nullopt;
}

at::Tensor Dataset::image(std::int64_t sample) const {
  at::Tensor image = samples_[sample];
  if (!holdsBytes()) {
    image = image.sub(image.min());
    image = image.div(image.max().clamp_min(1e-30)).mul(255).round().to(at::kByte);
  }
  const Shape shape = naturalShape();
  if (shape.size() == 3 && shape != storedShape() && image.dim() == 3) image = image.permute({2, 0, 1});
  if (shape.size() == 3 && shape[0] <= 4) {
    image = image.reshape(shape).slice(0, 0, shape[0] < 3 ? 1 : 3);
  } else {
    const auto side = static_cast<std::int64_t>(std::ceil(std::sqrt(image.numel())));
    const std::int64_t rows = divideUp(image.numel(), side);
    image = at::constant_pad_nd(image.flatten(), {0, rows * side - image.numel()}).view({1, rows, side});
  }
  return image.expand({3, -1, -1}).permute({1, 2, 0}).contiguous();
}

at::Tensor Dataset::prepared(const at::Tensor& stored) const {
  const at::Tensor batch = stored.to(at::kFloat, false, true);
  if (holdsBytes()) batch.div_(255);
  if (mean_.defined()) batch.sub_(mean_);
  if (deviation_.defined()) batch.div_(deviation_);
  return (axisOrder_.empty() ? batch : batch.permute(axisOrder_))
      .reshape(batchShape(batch.size(0), sampleShape_));
}

}  // namespace seula
