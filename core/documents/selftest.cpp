#include "core/documents/selftest.h"

#include <torch/version.h>

#include <ATen/Version.h>
#include <QSysInfo>
#include <ranges>

#include "core/results/vocabulary.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

QString hashOfProgram() {
  HashingReader reader;
  reader.skim(QCoreApplication::applicationFilePath());
  return reader.hash();
}

}  // namespace

bool KnownAnswer::holds() const {
  return found == expected || std::abs(found - expected) <= tolerance * std::abs(expected);
}

SelfTest::SelfTest(const EngineOptions& options)
    : machine{{"version", SEULA_VERSION},
              {"program_sha256", hashOfProgram()},
              {"libraries", filled("LibTorch %1, Qt %2", TORCH_VERSION, qVersion())},
              {"system", filled("%1, %2 %3", QSysInfo::prettyProductName(), QSysInfo::kernelType(),
                                QSysInfo::kernelVersion())},
              {"device", filled("%1, %2, %3", options.device, QSysInfo::currentCpuArchitecture(),
                                at::get_cpu_capability())},
              {"created", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}} {
  checkDevice(options.device);
  for (const auto& [area, found] : {std::pair{"formats", checkFormats()},
                                    {"engines", checkEngines(options)},
                                    {"codes", checkCodes()},
                                    {"statistics", checkStatistics()}}) {
    for (const KnownAnswer& answer : found) answers.emplace_back(answer).area = area;
  }
}

bool SelfTest::passes() const { return std::ranges::all_of(answers, &KnownAnswer::holds); }

QString SelfTest::finding() const {
  const std::int64_t passed = std::ranges::count_if(answers, &KnownAnswer::holds);
  return passes() ? filled(Text::tr("Passed: all %1 checks give their known answers."), passed)
                  : filled(Text::tr("Failed: %1 of %2 checks miss their known answers. Do not rely on "
                                    "results from this machine."),
                           std::ssize(answers) - passed, answers.size());
}

Table SelfTest::table() const {
  Table table{.columns = {"area", "check", "oracle", "expected", "found", "tolerance", "passed"}};
  for (const KnownAnswer& answer : answers) {
    table.rows.push_back({answer.area, answer.question, answer.oracle, answer.expected, answer.found,
                          answer.tolerance, yesOrNo(answer.holds())});
  }
  return table;
}

Document SelfTest::document() const {
  Document document(Text::tr("Self-test"));
  document.paragraph(finding());
  document.paragraph(Text::tr(
      "Each check compares what this installation computes with an answer that is known from elsewhere. "
      "That is evidence for qualifying the tool, and no qualification by itself."));
  std::vector<QStringList> facts;
  facts.reserve(machine.size());
  for (const auto& [name, value] : machine) facts.push_back({wordFor(name), value});
  document.table({}, facts);
  const auto numberText = [](double number) { return cellText(Field(number), "found"); };
  for (const auto ofArea : answers | std::views::chunk_by([](const auto& one, const auto& other) {
                             return one.area == other.area;
                           })) {
    document.heading(wordFor(ofArea.front().area));
    std::vector<QStringList> rows;
    for (const KnownAnswer& answer : ofArea) {
      rows.push_back({answer.question, answer.oracle, numberText(answer.expected), numberText(answer.found),
                      numberText(answer.tolerance), wordFor(yesOrNo(answer.holds()))});
    }
    document.table({wordFor("check"), wordFor("oracle"), wordFor("expected"), wordFor("found"),
                    wordFor("tolerance"), wordFor("passed")},
                   rows, {false, false, true, true, true});
  }
  return document;
}

}  // namespace seula
