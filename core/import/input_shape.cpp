#include "core/import/input_shape.h"

#include <algorithm>
#include <ranges>

#include "core/support/messages.h"

namespace seula {

Shape settledInput(Shape open, const std::vector<Shape>& samples) {
  if (open.size() < 2) fail(Text::tr("The network's input needs a batch axis. Export it that way."));
  open.front() = std::max<std::int64_t>(open.front(), 1);
  if (std::ranges::min(open) >= 1) return open;
  const auto fits = [](std::int64_t wanted, std::int64_t size) {
    return size >= 1 && (wanted < 1 || wanted == size);
  };
  for (Shape sample : samples) {
    for (int turn = 0; turn < 2 && !sample.empty(); ++turn) {  // with its channels first, and last
      if (std::ranges::equal(open | std::views::drop(1), sample, fits))
        return batchShape(open.front(), sample);
      std::ranges::rotate(sample, sample.begin() + 1);
    }
  }
  fail(
      Text::tr("The network's input has sizes that are not fixed. Give the shape of a sample in model.input, "
               "such as [3, 224, 224]."));
}

}  // namespace seula
