#include "core/support/messages.h"

#include <c10/util/Exception.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/graph/error.h"

namespace seula {
namespace {

QString patternOf(ErrorCode code) {
  switch (code) {
    case ErrorCode::OperatorFailed:
      return Text::tr("Node \"%1\" (%2) cannot be computed: %3");
    case ErrorCode::RefusedOperator:
      return Text::tr("The operator %1 reaches outside the network, and Seula refuses it.");
    case ErrorCode::MixesSamples:
      return Text::tr(
          "The network's result for a sample is random, or depends on the others in its batch. Export it in "
          "evaluation mode, with the batch on the first axis.");
    case ErrorCode::OutputNotScores:
      return Text::tr(
          "The network's output has the shape %1. Seula needs a classifier, with one score for "
          "each of two or more classes.");
    case ErrorCode::UnknownArchitecture:
      return Text::tr("There is no architecture \"%1\". Choose cnn or mlp.");
    case ErrorCode::UnfitInput:
      return Text::tr("The architecture %1 needs images of at least 8x8 pixels, but the samples are %2.");
    case ErrorCode::UnknownFormat:
      return Text::tr(
          "There is no number format \"%1\". Choose fp32, fp16, bf16, fp8-e4m3, fp8-e5m2, int8, "
          "int8-channel, int4, int4-channel, or qM.N "
          "with 2 to 32 bits in all, such as q6.10.");
    case ErrorCode::NoTargets:
      return Text::tr("The model has nothing of the kinds that faults.targets names.");
    case ErrorCode::NoTransients:
      return Text::tr(
          "Faults in activations and inputs, and clamps, need a network whose computation does not depend on "
          "its data, "
          "and that was exported with a batch of 1 or of any size.");
    case ErrorCode::CodewordTooLong:
      return Text::tr(
          "A codeword has 64 data bits at most, too few for %1 values with %2 protected bits each. Lower "
          "protection.values.");
    case ErrorCode::TooManyCheckBits:
      return Text::tr("%1 would have more than 4 billion check bits. Protect fewer bits.");
    case ErrorCode::NonFiniteParameter:
      return Text::tr("The parameter %1 already holds NaN or infinite values.");
    case ErrorCode::NonFiniteFaultFree:
      return Text::tr(
          "Without any fault, the network's output for sample %1 is NaN or infinite. Check the "
          "data, its mean and std, and the number format.");
    case ErrorCode::TooLarge:
      return Text::tr("This is too large: it needs about %1 MiB of memory, and there are %2 MiB.");
    case ErrorCode::DeviceUnavailable:
      break;
  }
  return Text::tr("The device \"%1\" is not available. It needs a GPU and a build against a CUDA LibTorch.");
}

qsizetype editDistance(const QString& from, const QString& to) {
  std::vector<qsizetype> row(to.size() + 1);
  std::ranges::iota(row, 0);
  for (const QChar letter : from) {
    qsizetype diagonal = row[0]++;
    for (qsizetype column = 1; column <= to.size(); ++column) {
      const qsizetype replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

QString messageOf(const std::exception& error) {
  if (const auto* coded = dynamic_cast<const Error*>(&error)) {
    const QString pattern = patternOf(coded->code());
    const std::vector<std::string>& words = coded->arguments();
    if (words.size() == 3) return filled(pattern, words[0], words[1], words[2]);
    if (words.size() == 2) return filled(pattern, words[0], words[1]);
    return words.empty() ? pattern : filled(pattern, words[0]);
  }
  if (const auto* torch = dynamic_cast<const c10::Error*>(&error))
    return asText(torch->what_without_backtrace());
  if (dynamic_cast<const std::bad_alloc*>(&error)) return Text::tr("There is not enough memory.");
  return asText(error.what());
}

QString suggestion(const QString& word, const QStringList& known) {
  constexpr qsizetype mostListed = 20;
  const auto distance = [&](const QString& candidate) {
    return editDistance(word.left(100).toLower(), candidate.toLower());
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest == known.end()) return {};
  if (distance(*nearest) <= 1 + word.size() / 3 || known.size() > mostListed) {
    return ' ' + filled(Text::tr("Did you mean \"%1\"?"), *nearest);
  }
  return ' ' + filled(Text::tr("The choices are: %1."), known.join(", "));
}

}  // namespace seula
