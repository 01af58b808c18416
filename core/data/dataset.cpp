#include "core/data/dataset.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>
#include <zlib.h>

#include <algorithm>

#include "core/data/class_labels.h"
#include "core/data/data_files.h"
#include "core/data/images.h"
#include "core/graph/threads.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::int64_t mostColours = 4;
constexpr std::int64_t largestThumbnail = 96;  // pixels; such images are meant to be used as they are
constexpr int usualPhotograph = 224;

Shape withoutOnes(Shape shape) {
  std::erase(shape, 1);
  return shape;
}

bool hasChannelsLast(const Shape& shape) {
  return shape.size() == 3 && shape[2] <= mostColours && shape[0] > mostColours;
}

/// Any shape that is no image's stays.
Shape channelsFirst(const Shape& shape) {
  if (shape.size() == 2) return {1, shape[0], shape[1]};
  return hasChannelsLast(shape) ? Shape{shape[2], shape[0], shape[1]} : shape;
}

at::Tensor withChannelsFirst(const at::Tensor& image) {
  if (image.dim() == 2) return image.unsqueeze(0);
  return hasChannelsLast(image.sizes().vec()) ? image.permute({2, 0, 1}) : image;
}

}  // namespace

Dataset::Dataset(const DataSource& source) : path_(source.path) {
  computeOnThisThread();
  auto [data, hash] = readDataFiles(source);
  hash_ = hash;
  raw_ = std::move(data);
  size_ = std::min(raw_.count(), source.limit.value_or(raw_.count()));
  if (hasLabels()) raw_.labels = raw_.labels.narrow(0, 0, size_).contiguous();
  const at::Tensor first = raw_.samples.defined() ? raw_.samples[0] : raw_.streamed.read(0);
  sampleShape_ = storedShape_ = first.sizes().vec();
  holdsBytes_ = first.scalar_type() == at::kByte;
  if (raw_.skippedFiles > 0)
    cautions_ << filled(
        Text::tr("Files in %1 were skipped because they are not images or have no class: %2."), path_,
        raw_.skippedFiles);
  if (!raw_.samples.defined()) return;
  raw_.samples = raw_.samples.narrow(0, 0, size_).to(holdsBytes_ ? at::kByte : at::kFloat);
  checkFinite(raw_.samples, 0);
}

void Dataset::checkFinite(const at::Tensor& samples, std::int64_t first) const {
  if (holdsBytes_) return;
  const at::Tensor broken = samples.isfinite().flatten(1).all(1).logical_not().nonzero();
  if (broken.numel() > 0)
    fail(Text::tr("%1: Sample %2 holds NaN or infinite values."), path_,
         first + broken[0].item<std::int64_t>());
}

Shape Dataset::naturalShape(const Preprocessing& steps) const {
  Shape natural = areImageFiles() ? storedShape_ : channelsFirst(storedShape_);
  if (natural.size() != 3) return natural;
  // Photographs are resized to somewhat more than the network takes, so that leaves its size open.
  const bool resizeDecides = !areImageFiles() || steps.resize <= usualPhotograph;
  if (steps.crop == 0 && !resizeDecides) return {};
  const std::int64_t side = steps.crop > 0 ? steps.crop : steps.resize;
  if (side > 0) natural[1] = natural[2] = side;
  if (!areImageFiles()) return natural;
  if (side == 0 && std::max(natural[1], natural[2]) > largestThumbnail) return {};
  const at::Tensor first = raw_.streamed.read(0);
  if (side <= largestThumbnail && first.eq(first[0]).all().item<bool>()) natural[0] = 1;
  return natural;
}

void Dataset::planResizing(const Shape& sampleShape, Preprocessing& steps) {
  if (!areImageFiles() && !steps.changesSize()) return;
  Shape wanted = channelsFirst(sampleShape);
  // A flat input says nothing of the image's sides, and of its channels only once those are known.
  if (wanted.size() != 3) wanted = naturalShape(steps);
  const bool channelsFit = wanted.size() == 3 && (areImageFiles() ? wanted[0] == 1 || wanted[0] == 3
                                                                  : channelsFirst(storedShape_).size() == 3);
  if (!channelsFit)
    fail(Text::tr("%1: Only images are resized, and for a network that takes one or three channels. The "
                  "model takes the shape %2."),
         path_, shapeText(sampleShape));
  if (!areImageFiles()) wanted[0] = channelsFirst(storedShape_)[0];
  if (steps.crop > 0) wanted[1] = wanted[2] = steps.crop;
  const std::int64_t shorter = std::min(wanted[1], wanted[2]);
  if (steps.resize > 0 && steps.resize < shorter)
    fail(Text::tr("data.resize is %1, which is less than the %2 pixels that are cut out for the network."),
         steps.resize, shorter);
  if (steps.resize == 0)
    steps.resize = static_cast<int>(static_cast<double>(shorter) / (areImageFiles() ? steps.cropShare : 1));
  resizing_ = {wanted, steps.resize, steps.isBicubic};
}

Preprocessing Dataset::fitTo(const Shape& sampleShape, Preprocessing steps) {
  planResizing(sampleShape, steps);
  const Shape& stored = shape();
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
    const bool oneTooMany = stored == Shape{elementCount(sampleShape) + 1} && !hasLabels();
    fail(
        Text::tr("%1: The data has samples of shape %2, but the model takes the shape %3.%4"), path_,
        shapeText(stored), shapeText(sampleShape),
        oneTooMany
            ? Text::tr(" If a column holds the labels, give it a header, and name that in data.label_column.")
            : QString());
  }
  sampleShape_ = sampleShape;
  mean_ = perChannel(steps.mean, "data.mean");
  deviation_ = perChannel(steps.deviation, "data.std");
  return steps;
}

void Dataset::settleLabels(std::int64_t classes, const QStringList& classNames) {
  if (!labelNames().isEmpty()) {
    const ClassLabels mapped =
        aboutFile(path_, [&] { return mapLabelNames(labelNames(), classes, classNames); });
    raw_.labels = at::tensor(mapped.numbers).index_select(0, raw_.labels);
    if (mapped.byAlphabet)
      cautions_ << Text::tr(
          "The classes are taken to be in alphabetical order, as torchvision has them. If they are not, give "
          "data.classes.");
  }
  if (hasLabels() && labels().max().item<std::int64_t>() >= classes) {
    fail(Text::tr("%1: Sample %2 has the label %3, but the model's classes are 0 to %4."), path_,
         labels().argmax().item<std::int64_t>(), labels().max().item<std::int64_t>(), classes - 1);
  }
}

at::Tensor Dataset::perChannel(const std::vector<double>& numbers, const QString& key) const {
  if (numbers.empty()) return {};
  const Shape& stored = shape();
  const std::int64_t count = std::ssize(numbers);
  Shape spread(stored.size(), 1);
  if (count == 1 || stored.front() == count) {
    spread.front() = count;
  } else if (stored.back() == count) {
    spread.back() = count;
  } else {
    fail(Text::tr(
             "%1: %2 has %3 numbers, but the samples have the shape %4. Give one number, or one a channel."),
         path_, key, count, shapeText(stored));
  }
  return at::tensor(numbers, at::kFloat).view(spread);
}

std::optional<std::int64_t> Dataset::label(std::int64_t sample) const {
  return hasLabels() ? std::optional(labels().const_data_ptr<std::int64_t>()[sample]) : std::nullopt;
}

at::Tensor Dataset::sample(std::int64_t number) const {
  at::Tensor stored = raw_.samples.defined()
                          ? raw_.samples[number]
                          : raw_.streamed.read(number).to(holdsBytes_ ? at::kByte : at::kFloat);
  checkFinite(stored.unsqueeze(0), number);
  if (!resizing_) return stored;
  const auto& [wanted, shorterSide, isBicubic] = *resizing_;
  if (areImageFiles() && wanted[0] == 1) stored = greyOf(stored);
  return resizedAndCropped(areImageFiles() ? stored : withChannelsFirst(stored), shorterSide, wanted[1],
                           wanted[2], isBicubic);
}

at::Tensor Dataset::image(std::int64_t number) const {
  at::Tensor image = withChannelsFirst(sample(number));
  if (!holdsBytes()) {
    image = image.sub(image.min());
    image = image.div(image.max().clamp_min(1e-30)).mul(255).round().to(at::kByte);
  }
  if (image.dim() == 3 && image.size(0) <= mostColours) {
    image = image.slice(0, 0, image.size(0) < 3 ? 1 : 3);
  } else {
    const auto side = static_cast<std::int64_t>(std::ceil(std::sqrt(image.numel())));
    const std::int64_t rows = divideUp(image.numel(), side);
    image = at::constant_pad_nd(image.flatten(), {0, rows * side - image.numel()}).view({1, rows, side});
  }
  return image.expand({3, -1, -1}).permute({1, 2, 0}).contiguous();
}

std::uint32_t Dataset::fingerprint(std::int64_t number) const {
  const at::Tensor stored = sample(number).contiguous();
  return crc32_z(0, static_cast<const Bytef*>(stored.const_data_ptr()), stored.nbytes());
}

at::Tensor Dataset::batch(std::int64_t first, std::int64_t count) const {
  return batch(at::arange(first, first + count, at::kLong));
}

at::Tensor Dataset::batch(const at::Tensor& samples) const {
  at::Tensor batch;
  if (raw_.samples.defined() && !resizing_) {
    batch = raw_.samples.index_select(0, samples);
  } else {
    std::vector<at::Tensor> each;
    for (const at::Tensor& number : samples.unbind()) each.push_back(sample(number.item<std::int64_t>()));
    batch = at::stack(each).contiguous();
  }
  batch = batch.to(at::kFloat);
  if (holdsBytes()) batch.div_(255);
  if (mean_.defined()) batch.sub_(mean_);
  if (deviation_.defined()) batch.div_(deviation_);
  return (axisOrder_.empty() ? batch : batch.permute(axisOrder_))
      .reshape(batchShape(batch.size(0), sampleShape_));
}

}  // namespace seula
