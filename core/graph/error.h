#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace seula {

/// What can go wrong in graph, faults and engine. The comments name the arguments.
enum class ErrorCode : std::uint8_t {
  OperatorFailed,       // node, operator, LibTorch's reason
  RefusedOperator,      // operator
  MixesSamples,         //
  OutputNotScores,      // shape
  UnknownArchitecture,  // name
  UnfitInput,           // architecture, shape
  UnknownFormat,        // name
  NoTargets,            //
  NoTransients,         //
  CodewordTooLong,      // values, protected bits of each
  TooManyCheckBits,     // parameter
  NonFiniteParameter,   // parameter
  NonFiniteFaultFree,   // sample
  TooLarge,             // MiB needed, MiB usable
  DeviceUnavailable,    // device
};

/// An error of the layers that know no Qt. messageOf() puts it into the user's language.
class Error : public std::exception {
 public:
  explicit Error(ErrorCode code, std::vector<std::string> arguments = {})
      : code_(code),
        arguments_(std::move(arguments)),
        text_("error " + std::to_string(static_cast<int>(code))) {
    for (const std::string& argument : arguments_) text_ += ", " + argument;
  }

  ErrorCode code() const { return code_; }
  const std::vector<std::string>& arguments() const { return arguments_; }
  const char* what() const noexcept override { return text_.c_str(); }

 private:
  ErrorCode code_;
  std::vector<std::string> arguments_;
  std::string text_;
};

}  // namespace seula
