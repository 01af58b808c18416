#include "core/import/known_networks.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/batch_norm.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/hardsigmoid.h>
#include <ATen/ops/hardswish.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/max_pool2d.h>
#include <ATen/ops/silu.h>

#include <format>

#include "core/support/messages.h"

namespace seula {
namespace {

using Tensor = at::Tensor;
using Name = const std::string&;
using Activation = Tensor (*)(const Tensor&);

Tensor relu(const Tensor& x) { return x.relu(); }
Tensor sigmoid(const Tensor& x) { return x.sigmoid(); }
Tensor unchanged(const Tensor& x) { return x; }
Tensor pooled(const Tensor& x, bool keepAxes = false) { return x.mean({2, 3}, keepAxes); }
Tensor halved(const Tensor& x) { return at::max_pool2d(x, {3, 3}, {2, 2}, {1, 1}); }
Tensor withShortcut(const Tensor& branch, const Tensor& x, std::int64_t stride) {
  return stride == 1 && branch.sizes() == x.sizes() ? branch + x : branch;
}

/// Layers by the names of their modules.
struct Layers {
  NamedTensors tensors;
  double epsilon = 0;

  bool has(Name module) const { return tensors.contains(module + ".weight"); }
  const Tensor& get(Name name) const {
    if (!tensors.contains(name)) fail(Text::tr("It lacks the tensor %1."), name);
    return tensors.at(name);
  }
  std::optional<Tensor> biasOf(Name module) const {
    return tensors.contains(module + ".bias") ? std::optional(get(module + ".bias")) : std::nullopt;
  }

  Tensor convolve(Name module, const Tensor& x, std::int64_t stride = 1) const {
    const Tensor& weight = get(module + ".weight");
    const std::int64_t padding = weight.size(-1) / 2;
    return at::conv2d(x, weight, biasOf(module), {stride, stride}, {padding, padding}, {1, 1},
                      x.size(1) / std::max<std::int64_t>(1, weight.size(1)));
  }
  Tensor normalised(Name convolution, Name norm, const Tensor& x, std::int64_t stride = 1) const {
    return at::batch_norm(convolve(convolution, x, stride), get(norm + ".weight"), get(norm + ".bias"),
                          get(norm + ".running_mean"), get(norm + ".running_var"), false, 0, epsilon, false);
  }
  /// A convolution at this position of a sequence, and the norm after it.
  Tensor at(Name sequence, int position, const Tensor& x, std::int64_t stride = 1) const {
    return normalised(std::format("{}.{}", sequence, position), std::format("{}.{}", sequence, position + 1),
                      x, stride);
  }
  Tensor linear(Name module, const Tensor& x) const {
    return at::linear(x, get(module + ".weight"), biasOf(module));
  }
};

Tensor resnetBlock(const Layers& layers, Name block, const Tensor& x, std::int64_t stride) {
  const auto layer = [&](int number, const Tensor& input, std::int64_t own) {
    return layers.normalised(std::format("{}.conv{}", block, number), std::format("{}.bn{}", block, number),
                             input, own);
  };
  const Tensor branch = layers.has(block + ".conv3")
                            ? layer(3, layer(2, layer(1, x, 1).relu(), stride).relu(), 1)
                            : layer(2, layer(1, x, stride).relu(), 1);
  Tensor shortcut = x;
  for (const std::string& name : {block + ".downsample", block + ".shortcut"}) {
    if (layers.has(name + ".0")) shortcut = layers.at(name, 0, x, stride);
  }
  if (shortcut.sizes() !=
      branch.sizes()) {  // He's option A: every other pixel, and empty channels on both sides
    const std::int64_t added = (branch.size(1) - x.size(1)) / 2;
    shortcut = at::constant_pad_nd(x.slice(2, 0, {}, 2).slice(3, 0, {}, 2), {0, 0, 0, 0, added, added});
  }
  return (branch + shortcut).relu();
}

Tensor resnet(const Layers& layers, Tensor x) {
  const bool isLarge = layers.get("conv1.weight").size(-1) == 7;
  x = layers.normalised("conv1", "bn1", x, isLarge ? 2 : 1).relu();
  if (isLarge) x = halved(x);
  for (int stage = 1; stage <= 4; ++stage) {
    for (int block = 0; layers.has(std::format("layer{}.{}.conv1", stage, block)); ++block)
      x = resnetBlock(layers, std::format("layer{}.{}", stage, block), x, stage > 1 && block == 0 ? 2 : 1);
  }
  return layers.linear(layers.has("fc") ? "fc" : "linear", pooled(x));
}

/// Convolutions with norms, and perhaps a squeeze and excitation. The first that is not 1x1 has the stride.
Tensor invertedResidual(const Layers& layers, Name block, const Tensor& input, std::int64_t stride,
                        Activation activation, Activation squeeze, Activation excite) {
  const auto part = [&](int position) { return std::format("{}.block.{}", block, position); };
  Tensor x = input;
  for (int position = 0;
       position == 0 || layers.has(part(position) + ".0") || layers.has(part(position) + ".fc1");
       ++position) {
    if (layers.has(part(position) + ".fc1")) {
      x = x * excite(layers.convolve(part(position) + ".fc2",
                                     squeeze(layers.convolve(part(position) + ".fc1", pooled(x, true)))));
      continue;
    }
    const bool isWide = layers.get(part(position) + ".0.weight").size(-1) > 1;
    x = (isWide || position == 0 ? activation
                                 : unchanged)(layers.at(part(position), 0, x, isWide ? stride : 1));
  }
  return withShortcut(x, input, stride);
}

Tensor efficientNetV2Small(const Layers& layers, Tensor x) {
  x = at::silu(layers.at("features.0", 0, x, 2));
  constexpr std::array<std::pair<int, int>, 6> stages{
      {{2, 1}, {4, 2}, {4, 2}, {6, 2}, {9, 1}, {15, 2}}};  // blocks, stride
  for (const auto [stage, setting] : stages | std::views::enumerate) {
    for (int block = 0; block < setting.first; ++block)
      x = invertedResidual(layers, std::format("features.{}.{}", stage + 1, block), x,
                           block == 0 ? setting.second : 1, at::silu, at::silu, sigmoid);
  }
  return layers.linear("classifier.1", pooled(at::silu(layers.at("features.7", 0, x))));
}

Tensor mobileNetV3(const Layers& layers, Tensor x) {
  const bool isSmall = layers.has("features.12.0");
  const std::vector<int> halving = isSmall ? std::vector{1, 2, 4, 9} : std::vector{2, 4, 7, 13};
  const int firstWithHardswish = isSmall ? 4 : 7;
  const int last = isSmall ? 12 : 16;
  x = at::hardswish(layers.at("features.0", 0, x, 2));
  for (int block = 1; block < last; ++block) {
    x = invertedResidual(
        layers, std::format("features.{}", block), x, std::ranges::contains(halving, block) ? 2 : 1,
        block < firstWithHardswish ? relu : Activation{at::hardswish}, relu, at::hardsigmoid);
  }
  x = pooled(at::hardswish(layers.at(std::format("features.{}", last), 0, x)));
  return layers.linear("classifier.3", at::hardswish(layers.linear("classifier.0", x)));
}

Tensor shuffleNetV2(const Layers& layers, Tensor x) {
  x = halved(layers.at("conv1", 0, x, 2).relu());
  for (int stage = 2; stage <= 4; ++stage) {
    for (int block = 0; layers.has(std::format("stage{}.{}.branch2.0", stage, block)); ++block) {
      const std::string one = std::format("stage{}.{}.branch1", stage, block);
      const std::string other = std::format("stage{}.{}.branch2", stage, block);
      const std::int64_t half = x.size(1) / 2;
      const Tensor left =
          block == 0 ? layers.at(one, 2, layers.at(one, 0, x, 2)).relu() : x.slice(1, 0, half);
      const Tensor inner = layers.at(other, 0, block == 0 ? x : x.slice(1, half)).relu();
      x = at::cat({left, layers.at(other, 5, layers.at(other, 3, inner, block == 0 ? 2 : 1)).relu()}, 1);
      x = x.unflatten(1, {2, -1}).transpose(1, 2).flatten(1, 2);
    }
  }
  return layers.linear("fc", pooled(layers.at("conv5", 0, x).relu()));
}

Tensor mnasNet(const Layers& layers, Tensor x) {
  const auto triple = [&](Name sequence, const Tensor& input, std::int64_t first, std::int64_t second) {
    return layers.at(sequence, 6,
                     layers.at(sequence, 3, layers.at(sequence, 0, input, first).relu(), second).relu());
  };
  x = triple("layers", x, 2, 1);
  for (int stack = 8; stack <= 13; ++stack) {
    for (int block = 0; layers.has(std::format("layers.{}.{}.layers.0", stack, block)); ++block) {
      const std::int64_t stride = block == 0 && stack != 11 && stack != 13 ? 2 : 1;
      x = withShortcut(triple(std::format("layers.{}.{}.layers", stack, block), x, 1, stride), x, stride);
    }
  }
  return layers.linear("classifier.1", pooled(layers.at("layers", 14, x).relu()));
}

struct Family {
  const char* telling;  // a module that only it has
  const char* first;    // the convolution that takes the input
  Tensor (*forward)(const Layers&, Tensor);
  double epsilon = 1e-5;  // of the norms
};
constexpr std::array<Family, 5> families{
    {{"layer3.0.bn2", "conv1", resnet},
     {"features.6.14.block.3.0", "features.0.0", efficientNetV2Small, 1e-3},
     {"features.11.block.2.fc1", "features.0.0", mobileNetV3, 1e-3},
     {"stage4.0.branch2.5", "conv1.0", shuffleNetV2},
     {"layers.13.0.layers.6", "layers.0", mnasNet}}};

/// What wrappers for several GPUs, torch.compile() and training frameworks put in front of every name.
std::size_t commonPrefix(const NamedTensors& weights) {
  const std::string& first = weights.begin()->first;
  const std::size_t shared = std::ranges::mismatch(first, weights.rbegin()->first).in1 - first.begin();
  return first.substr(0, shared).rfind('.') + 1;
}

}  // namespace

std::optional<KnownNetwork> recogniseNetwork(const NamedTensors& weights) {
  if (weights.empty()) return std::nullopt;
  Layers layers;
  for (const auto& [name, tensor] : weights) {
    if (tensor.is_floating_point()) layers.tensors[name.substr(commonPrefix(weights))] = tensor;
  }
  const auto* family = std::ranges::find_if(
      families, [&](const Family& each) { return layers.has(each.telling) && layers.has(each.first); });
  if (family == families.end()) return std::nullopt;
  const Tensor& first = layers.get(std::string(family->first) + ".weight");
  const bool hasSmallStem = family->forward == resnet && first.size(-1) != 7;
  // torchvision's ResNet with its first layer swapped: the weights do not say whether the pool and stride
  // stayed.
  if (first.dim() != 4 || (hasSmallStem && layers.has("layer4.0.downsample.0"))) return std::nullopt;

  KnownNetwork network{.usualInput = {first.size(1), hasSmallStem ? 32 : 224, hasSmallStem ? 32 : 224}};
  network.program.names.assign_range(layers.tensors | std::views::keys);
  network.program.tensors.assign_range(layers.tensors | std::views::values);
  network.program.forward = [family, names = network.program.names](const Tensor& x,
                                                                    const std::vector<Tensor>& tensors) {
    return family->forward({NamedTensors(std::from_range, std::views::zip(names, tensors)), family->epsilon},
                           x);
  };
  return network;
}

}  // namespace seula
