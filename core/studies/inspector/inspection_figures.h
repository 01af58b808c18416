#pragma once

#include <ATen/core/Tensor.h>

#include "core/studies/inspector/inspector.h"

namespace seula {

/// One sample, run with and without faults.
struct InspectedTrial {
  struct Layer {
    std::string name;
    at::Tensor faultFree;
    at::Tensor faulty;
  };

  std::int64_t sample = 0;
  std::optional<std::int64_t> label;
  at::Tensor image;  // as Dataset::image() gives it
  std::int64_t faultyWords = 0;
  std::span<const float> faultFree;  // logits
  std::span<const float> faulty;
  std::vector<Layer> layers;
};

/// The finding, and the figures that inspectorFigures names.
Results describeTrial(const InspectedTrial& trial, const ClassProfiles& profiles,
                      const std::vector<std::string>& classNames);

}  // namespace seula
