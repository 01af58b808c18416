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
