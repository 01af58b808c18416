#include "core/programs/outputs.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace seula {
namespace {

/// The numbers of a text, and the rest with a mark for each. A column's padding goes with its number.
std::pair<std::vector<double>, QString> numbersOf(const QByteArray& bytes) {
  static const QRegularExpression number(R"( *[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)");
  QString text = QString::fromLatin1(bytes);
  std::vector<double> numbers;
  for (const QRegularExpressionMatch& match : number.globalMatch(text))
    numbers.push_back(match.capturedView().toDouble());
  return {numbers, text.replace(number, QChar(0x2116))};
}

}  // namespace

NamedFiles OutputRule::comparedOf(const ProgramRun& run) const {
  NamedFiles compared;
  for (const auto& [path, bytes] : run.written) {
    const QString name = path == standardOutput || path == standardError ? path.section('/', -1) : path;
    if (files.isEmpty() ? path != standardError && path != segmentRuns : files.contains(name))
      compared[name] = bytes;
  }
  return compared;
}

bool OutputRule::accepts(const QByteArray& faultFree, const QByteArray& other) const {
  if (faultFree == other || (relative == 0 && absolute == 0)) return faultFree == other;
  const auto [rightNumbers, rightText] = numbersOf(faultFree);
  const auto [numbers, text] = numbersOf(other);
  return text == rightText && std::ranges::equal(rightNumbers, numbers, [this](double right, double given) {
           return right == given || std::abs(given - right) <= absolute + relative * std::abs(right);
         });
}

RunOutcome OutputRule::judge(const ProgramRun& faultFree, const ProgramRun& run) const {
  if (run.ending != Ending::Exit) return run.ending == Ending::Signal ? RunOutcome::Crash : RunOutcome::Hang;
  if (const auto errors = run.written.find(standardError);
      run.code == detectionStatus && errors != run.written.end() && errors->second.endsWith(detectionMessage))
    return RunOutcome::Detected;
  if (run.code != faultFree.code) return RunOutcome::Crash;
  const bool isSame = std::ranges::equal(
      comparedOf(faultFree), comparedOf(run), [this](const auto& right, const auto& given) {
        return right.first == given.first && accepts(right.second, given.second);
      });
  return isSame ? RunOutcome::Benign : RunOutcome::Sdc;
}

}  // namespace seula
