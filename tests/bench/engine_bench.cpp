// The fast engine beside a hand-written loop on one device, with LibTorch alone. The network has ResNet-20's
// shape and random weights. usage: engine_bench cpu|cuda
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Parallel.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/stack.h>
#include <c10/core/InferenceMode.h>

#include <atomic>
#include <chrono>
#include <format>
#include <iostream>
#include <ranges>
#include <thread>

#include "core/engine/engine.h"
#include "core/faults/memory_layout.h"
#include "core/faults/random.h"
#include "core/graph/builder.h"
#include "core/graph/error.h"

namespace seula {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::int64_t faultCount = 400;
constexpr std::int64_t imageCount = 500;
constexpr std::int64_t loopFaults = 40;  // it takes as long for each

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

Graph resNet20(const at::Generator& random) {
  GraphBuilder builder({1, 3, 32, 32});
  int parameters = 0;
  const auto parameter = [&](const Shape& shape, double mean, double deviation) {
    return builder.parameter(std::to_string(parameters++), at::randn(shape, random).mul(deviation).add(mean));
  };
  const auto layer = [&](Value input, std::int64_t outputs, std::int64_t stride, double scale) {
    const std::int64_t inputs = builder.shape(input)[1];
    const Value product = builder.call(
        "convolution",
        {input, parameter({outputs, inputs, 3, 3}, 0, std::sqrt(2.0 / 9 / static_cast<double>(inputs))),
         std::optional<Value>(), Shape{stride, stride}, Shape{1, 1}, Shape{1, 1}, false, Shape{0, 0}, 1});
    const auto each = [&](double mean) { return parameter({outputs}, mean, 0.1); };
    return builder.call("batch_norm",
                        {product, each(scale), each(0), each(0), each(1), false, 0.0, 1e-5, false});
  };
  Value value = builder.call("relu", {layer(builder.input(), 16, 1, 1)});
  for (const std::int64_t width : {16, 16, 16, 32, 32, 32, 64, 64, 64}) {
    const std::int64_t stride = width / builder.shape(value)[1];
    const Value branch = layer(builder.call("relu", {layer(value, width, stride, 1)}), width, 1, 0.5);
    if (stride == 2) {
      for (const int axis : {2, 3}) value = builder.call("slice.Tensor", {value, axis, 0, 32, 2});
      value = builder.call("constant_pad_nd", {value, Shape{0, 0, 0, 0, width / 4, width / 4}, 0.0});
    }
    value = builder.call("relu", {builder.call("add.Tensor", {branch, value})});
  }
  const Value logits = builder.call(
      "linear", {builder.call("mean.dim", {value, Shape{2, 3}, false}), parameter({10, 64}, 0, 0.2)});
  return std::move(builder).finish(logits);
}

/// Uniform over the bits of the weights, in their order.
std::vector<Injection> uniformFlips(const TargetMemory& memory) {
  std::vector<Region> regions;
  for (const StoredTensor& target : memory.targets()) regions.push_back({target.words(), 32, lowBits(32)});
  const MemoryLayout layout(regions, {});
  RandomStream random(1, RandomStream::Purpose::Trial, 0);
  std::vector<Location> bits(faultCount);
  for (Location& bit : bits) bit = layout.locate(random.below(layout.exposedBits()));
  std::ranges::sort(bits);
  return bits | std::views::transform([&](Location bit) {
           return Injection{{memory.targets()[bit.target].flip(bit.element, bit.bit)}};
         }) |
         std::ranges::to<std::vector>();
}

struct Timed {
  double seconds = 0;
  std::vector<std::int64_t> changed;  // answers, by fault
};

/// Writes the weight in place, and runs all images at once with their channels last.
Timed handWrittenLoop(const Graph& source, const at::Tensor& images, std::span<const Injection> flips,
                      at::Device device) {
  const c10::InferenceMode noAutograd;
  Graph graph = source.to(device);
  for (at::Tensor& constant : graph.constants) {
    if (constant.defined())
      constant =
          constant.clone(constant.dim() == 4 ? at::MemoryFormat::ChannelsLast : at::MemoryFormat::Contiguous);
  }
  const at::Tensor batch = images.to(device).contiguous(at::MemoryFormat::ChannelsLast);
  const auto answers = [&] {
    std::vector<at::Tensor> parts;
    for (const at::Tensor& part : batch.split(device.is_cpu() ? 125 : imageCount))
      parts.push_back(run(graph, part).argmax(1));
    return at::cat(parts);
  };
  const at::Tensor faultFree = answers();
  faultFree.cpu();  // waits for the device
  std::vector<at::Tensor> changed;
  const Clock::time_point start = Clock::now();
  for (const Injection& flip : flips | std::views::stride(faultCount / loopFaults)) {
    const Fault& fault = flip.faults.front();
    at::Tensor word = graph.tensorOf(fault.parameter);
    for (const std::int64_t index : unravel(fault.element, word.sizes().vec())) word = word[index];
    word.fill_(fault.value);
    changed.push_back(answers().ne(faultFree).sum());
    word.fill_(std::bit_cast<float>(fault.before));
  }
  const at::Tensor counts = at::stack(changed).cpu();
  return {secondsSince(start),
          {counts.const_data_ptr<std::int64_t>(), counts.const_data_ptr<std::int64_t>() + counts.numel()}};
}

/// In a campaign's units and on its threads, from making the engine on.
Timed fastEngine(const Graph& graph, const at::Tensor& images, std::span<const Injection> flips,
                 const EngineOptions& options) {
  const Clock::time_point start = Clock::now();
  const auto engine = makeEngine(
      graph, [&](Block block) { return images.narrow(0, block.first, block.count); }, options,
      BlockUse::Once);
  const Batching batching = batchingOfEvents(graph, options);
  const std::int64_t unitFlips = divideUp(batching.unitTrials, batching.blockSamples);
  const std::int64_t blockUnits = divideUp(faultCount, unitFlips);
  std::vector<std::atomic<std::int64_t>> changed(faultCount);
  std::atomic<std::int64_t> next = 0;
  const auto work = [&] {
    for (std::int64_t unit = next++; unit / blockUnits * batching.blockSamples < imageCount; unit = next++) {
      const std::int64_t first = unit / blockUnits * batching.blockSamples;
      const Block block{first, std::min(batching.blockSamples, imageCount - first)};
      std::vector<Trial> trials;
      for (std::int64_t flip = unit % blockUnits * unitFlips;
           flip < std::min(faultCount, (unit % blockUnits + 1) * unitFlips); ++flip) {
        for (std::uint32_t sample = 0; std::cmp_less(sample, block.count); ++sample)
          trials.push_back({static_cast<std::uint32_t>(flip), sample});
      }
      const std::vector<Outcome> outcomes =
          outcomesOf(engine->replay(block, flips, trials, {}).value_or(Replayed()), trials);
      for (const auto [trial, outcome] : std::views::zip(trials, outcomes))
        changed[trial.faultSet] += changesTop1(outcome) ? 1 : 0;
    }
  };
  {
    std::vector<std::jthread> workers(affordableThreads(graph, options));
    for (std::jthread& worker : workers) worker = std::jthread(work);
  }
  return {secondsSince(start), {changed.begin(), changed.end()}};
}

void compare(const std::string& deviceName) {
  const at::Device device = availableDevice(deviceName);
  const at::Generator random = at::detail::createCPUGenerator(1);
  const TargetMemory memory(resNet20(random), {}, std::nullopt);
  const at::Tensor images = at::randn({imageCount, 3, 32, 32}, random);
  const std::vector<Injection> flips = uniformFlips(memory);
  // The loop comes first, while LibTorch still has all threads.
  const EngineOptions options{.device = deviceName, .threads = at::get_num_threads()};
  const Timed loop = handWrittenLoop(memory.graph(), images, flips, device);
  if (!device.is_cpu())
    fastEngine(memory.graph(), images, flips, options);  // loads the kernels, as the loop's first pass does
  const Timed engine = fastEngine(memory.graph(), images, flips, options);
  std::int64_t agreeing = 0;
  for (const auto [theirs, ours] :
       std::views::zip(loop.changed, engine.changed | std::views::stride(faultCount / loopFaults)))
    agreeing += theirs == ours ? 1 : 0;
  const double loopRate = loopFaults * imageCount / loop.seconds;
  const double rate = faultCount * imageCount / engine.seconds;
  std::cout << std::format(
      "{}: engine {:.0f} trials/s, loop {:.0f}, ratio {:.1f}; the same count for {} of {} faults\n",
      deviceName, rate, loopRate, rate / loopRate, agreeing, loopFaults);
}

}  // namespace
}  // namespace seula

int main(int count, char** words) {
  try {
    seula::compare(count > 1 ? words[1] : "cpu");
    return 0;
  } catch (const seula::Error& error) {
    std::cerr << (error.code() == seula::ErrorCode::DeviceUnavailable ? "That device is not available."
                                                                      : error.what())
              << '\n';
    return 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
