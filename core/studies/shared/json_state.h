#pragma once

#include <nlohmann/json.hpp>

#include "core/campaign/study.h"
#include "core/engine/engine.h"

namespace seula {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Batching, blockSamples, unitTrials)

template <typename State>
State parseState(const std::string& text) {
  return nlohmann::json::parse(text).get<State>();
}

/// Adds a shard's counts to others, which grow to their length.
template <typename Count>
void addEach(std::vector<Count>& sums, const std::vector<Count>& added) {
  sums.resize(std::max(sums.size(), added.size()));
  for (std::size_t index = 0; index < added.size(); ++index) sums[index] += added[index];
}

/// StudyKind::addShard for a state with an operator for that.
template <typename State>
std::string addStates(const std::string& state, const std::string& shard) {
  return nlohmann::json(parseState<State>(state) += parseState<State>(shard)).dump();
}

/// A study whose whole state is one struct. The names of its fields are part of the database format.
template <typename State>
class StudyWithState : public Study {
 public:
  std::string state() const override {
    // Names from a model file need not be valid UTF-8.
    return nlohmann::json(current).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
  void restore(const std::string& state, const Store& /*store*/, CampaignId /*id*/) override {
    current = parseState<State>(state);
  }

 protected:
  State current;
};

}  // namespace seula
