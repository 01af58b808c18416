#include "core/studies/instructions/forest_training.h"

#include "core/programs/forest.h"
#include "core/store/store.h"
#include "core/studies/instructions/instructions_state.h"
#include "core/support/messages.h"

namespace seula {

QByteArray trainForest(const QString& database, std::span<const CampaignId> campaigns) {
  constexpr std::size_t leastExamples = 20;
  const Store store(database, Store::Mode::Existing);
  std::vector<Example> examples;
  std::vector<std::string> programs;
  for (const CampaignId id : campaigns) {
    if (store.record(id).kind != "instructions")
      fail(Text::tr("Campaign %1 is not of the kind instructions."), id);
    const auto state = parseState<InstructionsState>(store.checkpoint(id).state);
    const std::size_t before = examples.size();
    for (const auto& [row, measured] : std::views::zip(featuresOf(state.profile), state.measured)) {
      if (measured.trials() > 0) examples.push_back({row, measured.sdcRate()});
    }
    if (examples.size() == before)
      fail(Text::tr("Campaign %1 has measured no instruction; see study.site_trials."), id);
    programs.push_back(state.sourceHash);
  }
  if (examples.size() < leastExamples)
    fail(Text::tr("A forest needs %1 measured instructions at least, and these campaigns have %2."),
         leastExamples, examples.size());
  Forest forest = Forest::train(examples, 1);
  forest.programs = programs;
  return forest.toJson();
}

}  // namespace seula
