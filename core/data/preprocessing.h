#pragma once

#include <QStringList>
#include <vector>

namespace seula {

constexpr int mostPixels = 8192;  // of a side that is asked for

/// How stored samples become a network's input.
struct Preprocessing {
  std::vector<double> mean;  // each holds no number, one, or one a channel
  std::vector<double> deviation;
  int resize = 0;  // of the shorter side, in pixels; 0 if not given
  int crop = 0;    // the side of a square from the centre; likewise
  bool isBicubic = false;
  double cropShare = 1;  // of the shorter side of an image file, unless `resize` is given

  bool changesSize() const { return resize > 0 || crop > 0; }
};

inline const QStringList presetNames{"imagenet", "cifar", "mnist"};

/// Nothing is done for any other name.
inline Preprocessing presetNamed(const QString& name) {
  if (name == "imagenet")
    return {.mean = {0.485, 0.456, 0.406}, .deviation = {0.229, 0.224, 0.225}, .cropShare = 0.875};
  if (name == "cifar") return {{0.4914, 0.4822, 0.4465}, {0.2023, 0.1994, 0.2010}};
  return name == "mnist" ? Preprocessing{{0.1307}, {0.3081}} : Preprocessing{};
}

}  // namespace seula
