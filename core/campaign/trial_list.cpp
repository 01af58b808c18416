#include "core/campaign/trial_list.h"

#include <algorithm>

#include "core/store/store.h"
#include "core/support/messages.h"

namespace seula {

void TrialList::visitChosen(const FaultRow& row, const auto& visit) const {
  const std::optional<std::int64_t>& label = choice_.filter.label;
  std::int64_t sample = row.firstSample;
  for (const Outcome outcome : row.outcomes) {
    const bool sampleFits =
        choice_.sample.value_or(sample) == sample && (!label || choice_.labels.at(sample) == *label);
    if (sampleFits && (!choice_.failuresOnly || isFailure(outcome))) visit(sample, outcome);
    ++sample;
  }
}

TrialList::TrialList(const Campaigns& campaigns, CampaignId id, Choice choice)
    : database_(campaigns.database()),
      id_(id),
      choice_(std::move(choice)),
      reader_(campaigns.trialReader(id)) {
  const RowQuery query{.stratumMask = choice_.filter.stratumMask,
                       .stratum = choice_.filter.stratum,
                       .failuresOnly = choice_.failuresOnly};
  Store(database_, Store::Mode::Existing).visitRows(id_, query, [this](const FaultRow& row) {
    std::int64_t end = size();
    visitChosen(row, [&](std::int64_t /*sample*/, Outcome outcome) {
      if (!firstFailure_ && isFailure(outcome)) firstFailure_ = end;
      if (!firstCritical_ && outcome == Outcome::Critical) firstCritical_ = end;
      ++end;
    });
    if (end == size()) return;
    faultSets_.push_back(row.number);
    ends_.push_back(end);
  });
}

std::vector<TrialEntry> TrialList::entries(std::int64_t first, std::int64_t count) const {
  std::vector<TrialEntry> found;
  const std::int64_t end = std::min(first + count, size());
  const Store store(database_, Store::Mode::Existing);
  for (auto set = std::ranges::upper_bound(ends_, first); first + std::ssize(found) < end; ++set) {
    if (set == ends_.end()) fail(Text::tr("The trials of campaign %1 are no longer in the database."), id_);
    const std::int64_t number = faultSets_[set - ends_.begin()];
    std::int64_t position = set == ends_.begin() ? 0 : set[-1];
    store.visitRows(id_, {number, number}, [&](const FaultRow& row) {
      const QString faults = reader_->describe(row);
      visitChosen(row, [&](std::int64_t sample, Outcome outcome) {
        // A running campaign may have added trials since the list was made.
        if (position >= first && position < std::min(end, *set))
          found.push_back({number, sample, outcome, faults});
        ++position;
      });
    });
  }
  return found;
}

FaultRow TrialList::row(std::int64_t faultSet) const {
  std::optional<FaultRow> found;
  Store(database_, Store::Mode::Existing).visitRows(id_, {faultSet, faultSet}, [&](const FaultRow& row) {
    found = row;
  });
  if (!found) fail(Text::tr("Campaign %1 has no fault set %2."), id_, faultSet);
  return *found;
}

std::vector<Upset> TrialList::upsets(std::int64_t faultSet, std::int64_t sample) const {
  return reader_->upsets(row(faultSet), sample);
}

std::int64_t TrialList::tellingSample(std::int64_t faultSet) const {
  const FaultRow stored = row(faultSet);
  const auto failure = std::ranges::find_if(stored.outcomes, isFailure);
  return stored.firstSample + (failure == stored.outcomes.end() ? 0 : failure - stored.outcomes.begin());
}

}  // namespace seula
