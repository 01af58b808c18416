#pragma once

#include <ATen/core/Tensor.h>

#include <QByteArray>

namespace seula {

/// Samples along the first axis, as a file holds them. Without labels, `labels` is undefined.
struct RawData {
  at::Tensor samples;
  at::Tensor labels;
};

/// The most that a compressed file may expand to.
inline constexpr std::int64_t mostExpandedBytes = std::int64_t{16} << 30;

bool isGzip(const QByteArray& bytes);
QByteArray gunzip(const QByteArray& bytes);

bool isIdx(const QByteArray& bytes);
at::Tensor parseIdx(const QByteArray& bytes);

/// CIFAR-10, or CIFAR-100 with its fine labels.
RawData parseCifar(const QByteArray& bytes);

bool isZip(const QByteArray& bytes);
/// The arrays x and, if there is one, y.
RawData parseNpz(const QByteArray& bytes);

}  // namespace seula
