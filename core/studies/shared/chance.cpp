#include "core/studies/shared/chance.h"

#include <ATen/ops/tensor.h>

#include "core/faults/random.h"
#include "core/results/wording.h"
#include "core/studies/shared/workload.h"
#include "core/support/messages.h"

namespace seula {

QString nearChanceCaution(const Graph& graph, const Engine& engine, const Dataset& data) {
  constexpr std::int64_t leastSamples = 10;  // fewer say nothing
  if (!data.hasLabels() || data.size() < leastSamples) return {};
  std::vector<std::int64_t> order = RandomStream(0, RandomStream::Purpose::Split, 0).permutation(data.size());
  order.resize(std::min(data.size(), fewSamplesFor(graph)));
  const double chance = 1 / static_cast<double>(graph.classCount());
  const double nearChance = chance + std::min(0.1, 0.01 + chance);
  double tried = 0;
  double correct = 0;
  for (const at::Tensor& samples : at::tensor(order).split(2)) {
    const at::Tensor logits = engine.trace(data.batch(samples), {}, {}, [](ValueId, const at::Tensor&) {}, {})
                                  .value_or(Replayed())
                                  .faulty;
    tried += static_cast<double>(samples.numel());
    correct += logits.argmax(1).eq(data.labels().index_select(0, samples)).sum().item<double>();
    if (proportion(correct, tried, 0.999).low > nearChance) return {};
  }
  if (correct / tried > nearChance && proportion(correct, tried, 0.99).low > chance) return {};
  return filled(Text::tr("Without any fault, the network gets only %1 of %2 random samples right, which is "
                         "near chance (%3). Results will say "
                         "little. Likely causes: a wrong preset, mean or std; a wrong image size; labels in "
                         "another order than the "
                         "outputs; an untrained network; or too coarse a number format."),
                correct, tried, percentText(chance, 2));
}

}  // namespace seula
