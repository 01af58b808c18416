#include "core/engine/golden.h"

namespace seula {
namespace {

at::Tensor laidOut(const Plan& plan, ValueId value, const at::Tensor& tensor) {
  return tensor.contiguous(plan.channelsLast[value] ? at::MemoryFormat::ChannelsLast
                                                    : at::MemoryFormat::Contiguous);
}

bool hasChannelsLast(const at::Tensor& tensor) {
  return tensor.dim() == 4 && tensor.stride(1) < tensor.stride(3);
}

}  // namespace

at::Tensor inMemoryOrder(const at::Tensor& tensor) {
  return hasChannelsLast(tensor) ? tensor.permute({0, 2, 3, 1}) : tensor;
}

float peakIn(const at::Tensor& tensor) {
  const at::Tensor numbers = inMemoryOrder(tensor).contiguous();
  if (numbers.is_cpu() && numbers.scalar_type() == at::kFloat)
    return largestMagnitude({numbers.const_data_ptr<float>(), static_cast<std::size_t>(numbers.numel())});
  return numbers.abs().max().item<float>();
}

at::Tensor rowsOf(const at::Tensor& tensor, const at::Tensor& rows) {
  const at::Tensor chosen = inMemoryOrder(tensor).index_select(0, rows);
  return hasChannelsLast(tensor) ? chosen.permute({0, 3, 1, 2}) : chosen;
}

std::shared_ptr<GoldenBlock> GoldenBlock::ofInput(const Plan& plan, const at::Tensor& samples) {
  auto golden = std::make_shared<GoldenBlock>();
  golden->values_.resize(plan.graph.values.size());
  golden->values_[plan.graph.input] = laidOut(plan, plan.graph.input, samples);
  golden->peaks_.resize(plan.graph.values.size());
  return golden;
}

std::shared_ptr<const GoldenBlock> GoldenBlock::compute(const Plan& plan, const at::Tensor& samples,
                                                        std::stop_token stop) {
  const std::shared_ptr<GoldenBlock> golden = ofInput(plan, samples);
  Values& values = golden->values_;
  const auto lookup = [&](ValueId value) {
    return values[value].defined() ? values[value] : plan.graph.constants[value];
  };
  for (const Step& step : plan.steps) {
    if (stop.stop_requested()) return nullptr;
    if (step.response) golden->peaks_[step.inputs[0]] = peakIn(values[step.inputs[0]]);
    // The kernels are those of replay, so a change that vanishes gives these very logits.
    values[step.output] = laidOut(plan, step.output,
                                  step.packed ? step.packed->run(values[step.inputs[0]], {}, false, {}).values
                                              : plan.evaluateStep(step, lookup));
    for (const ValueId value : step.released) {
      if (!plan.cached[value]) values[value].reset();
    }
  }
  return golden;
}

at::Tensor GoldenBlock::planes(ValueId value, const at::Tensor& samples, const at::Tensor& channels) const {
  return values_[value].index({samples.unsqueeze(1), channels});
}

std::int64_t GoldenBlock::bytes() const {
  std::size_t total = 0;
  for (const at::Tensor& value : values_) total += value.defined() ? value.nbytes() : 0;
  return static_cast<std::int64_t>(total);
}

GoldenCache::Pointer GoldenCache::get(Block block, c10::function_ref<Pointer()> compute) {
  std::shared_ptr<Slot> slot;
  {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Slot>& found = slots_[block];
    if (!found) {
      found = std::make_shared<Slot>();
      recent_.push_back(block);
    }
    slot = found;
    if (recent_.size() > limits_.recentBlocks) {
      slots_.erase(recent_.front());
      recent_.pop_front();
    }
  }
  const std::scoped_lock computing(slot->computing);
  if (slot->golden) return slot->golden;
  slot->golden = compute();

  const std::scoped_lock lock(mutex_);
  if (slot->golden && slot->golden->bytes() <= limits_.keptBytes) {
    limits_.keptBytes -= slot->golden->bytes();
    slots_[block] = slot;
    std::erase(recent_, block);
  }
  return slot->golden;
}

}  // namespace seula
