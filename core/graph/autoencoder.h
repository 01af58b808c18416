#pragma once

#include "core/graph/architectures.h"
#include "core/graph/trainer.h"

namespace seula {

/// What takes each feature of a sample to 0..1: (x - least) * factor. One number each, or one a feature.
struct FeatureScaling {
  at::Tensor least;
  at::Tensor factor;
};

/// A stacked autoencoder as a classifier: the scaling, the sigmoid layers "encoder1", "encoder2", ... and,
/// unless `classes` is 0, the linear layer "classifier".
Graph buildEncoders(const Shape& sampleShape, const FeatureScaling& scaling, const Shape& widths,
                    std::int64_t classes, const ParameterSource& source);

/// The encoder of this level, counted from 1, with its decoder. Its output is the reconstruction and then the
/// hidden units.
Graph buildAutoencoder(std::int64_t level, std::int64_t inputs, std::int64_t hidden,
                       const ParameterSource& source);

/// The layer "classifier" alone.
Graph buildSoftmaxLayer(std::int64_t inputs, std::int64_t classes, const ParameterSource& source);

/// For buildAutoencoder(), with its inputs as the targets: half the squared error, weight decay, and
/// `sparsityWeight` times the Kullback-Leibler divergence of each unit's mean over the batch from `sparsity`.
Objective sparseReconstruction(double sparsity, double sparsityWeight, double weightDecay);

}  // namespace seula
