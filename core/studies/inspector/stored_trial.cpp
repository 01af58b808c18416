#include "core/studies/inspector/stored_trial.h"

#include "core/campaign/trial_list.h"
#include "core/support/messages.h"

namespace seula {
namespace {

Probe storedProbe(const Inspector& inspector, const Campaigns& campaigns, CampaignId id,
                  const TrialChoice& choice) {
  const TrialList trials(campaigns, id, {.sample = choice.faultSet ? std::nullopt : choice.sample});
  if (!choice.faultSet && trials.size() == 0) fail(Text::tr("Campaign %1 has no such trial."), id);
  const TrialEntry trial =
      choice.faultSet
          ? TrialEntry{*choice.faultSet, choice.sample.value_or(trials.tellingSample(*choice.faultSet))}
          : trials.entries(trials.mostTelling(), 1).front();
  return inspector.probeOf(trial.sample, trials.upsets(trial.faultSet, trial.sample));
}

}  // namespace

QStringList trialFiguresOf(const CampaignView& view) {
  return view.record.kind != "train" ? inspectorFigures : QStringList();
}

Inspection inspectStored(const Campaigns& campaigns, CampaignId id, const TrialChoice& choice) {
  const CampaignView view = campaigns.view(id);
  if (trialFiguresOf(view).isEmpty()) fail(Text::tr("Campaign %1 has no model to inspect."), id);
  const std::shared_ptr<const Inspector> inspector =
      Inspector::open(InspectorSource::of(view, campaigns.database()));
  const std::int64_t sample = choice.sample.value_or(0);
  const Probe probe = view.hasTrials || choice.faultSet
                          ? storedProbe(*inspector, campaigns, id, choice)
                          : inspector->findHarmfulFlip(sample, 0, {}).probe.value_or(Probe{sample});
  return inspector->inspect(probe, inspector->profileClasses({}));
}

}  // namespace seula
