#include "core/campaign/campaign_file.h"
#include "core/documents/selftest.h"
#include "core/faults/random.h"
#include "core/graph/threads.h"
#include "core/stats/roc.h"
#include "core/studies/registry.h"
#include "core/studies/safety/assessment.h"
#include "core/studies/shared/answers.h"
#include "core/support/files.h"
#include "core/support/messages.h"

namespace seula {
namespace {

struct Answered {
  void add(const QString& question, auto expected, auto found, double tolerance = 0) {
    all.push_back(
        {{}, question, oracle, static_cast<double>(expected), static_cast<double>(found), tolerance});
  }

  QString oracle;  // of those that are added next
  std::vector<KnownAnswer> all;
};

/// Counts the patterns of exactly `errors` wrong bits, from position `first` on, whose decoding `counts`
/// accepts.
// NOLINTNEXTLINE(misc-no-recursion): once for each error
std::int64_t countPatterns(const Code& code, int dataBits, int errors,
                           const std::function<bool(Code::Decoded)>& counts, std::uint64_t data,
                           std::uint64_t check, int first = 0) {
  if (errors == 0) return counts(code.decode(data, check)) ? 1 : 0;
  std::int64_t found = 0;
  for (int bit = first; bit < dataBits + code.checkBits(); ++bit) {
    const bool inData = bit < dataBits;
    found += countPatterns(code, dataBits, errors - 1, counts, data ^ (inData ? 1ULL << bit : 0),
                           check ^ (inData ? 0 : 1ULL << (bit - dataBits)), bit + 1);
  }
  return found;
}

void addWorkedExample(Answered& answers) {
  const FailureMode flips{.runs = 100'000, .harm = {2000}, .unseen = {200}};
  SafetyState state{.bits = 8'000'000, .designs = {{.modes = {flips}}}};
  state.tally.samples = 1;
  const Assessment figures(state, {.rate = {1000, 1}, .dataSuffice = true, .budgetFit = 10}, 0, true);
  answers.add("raw_fit(8 Mbit, 1000 FIT/Mbit)", 8000, figures.rawFit.value, 1e-12);
  answers.add("residual_fit(100000, 2000, 1800)", 16, figures.residualFit.value, 1e-12);
  answers.add("spfm(100000, 2000, 1800)", 0.998, figures.spfm.value, 1e-12);
  answers.add("coverage_class(2000, 1800)", 0.6, figures.coverageClass);
}

}  // namespace

std::vector<KnownAnswer> checkFormats() {
  Answered answers{"ml_dtypes"};
  for (const auto& [name, word, value] : {std::tuple{"fp32", 0x3DCCCCCD, double{0.1F}},
                                          {"fp16", 0x2E66, 0.0999755859375},
                                          {"bf16", 0x3DCD, 0.10009765625},
                                          {"fp8-e4m3", 0x1D, 0.1015625},
                                          {"fp8-e5m2", 0x2E, 0.09375}}) {
    const NumberFormat format(name);
    answers.add(filled("%1.encode(0.1)", name), word, format.encode(0.1F).word);
    answers.add(filled("%1.decode(%2)", name, word), value, format.decode(word));
  }
  answers.oracle = "IEEE 754";
  const NumberFormat single("fp32");
  const auto flipped = [&](float value, int bit) {
    return single.decode(single.encode(value).word ^ Word{1} << bit);
  };
  answers.add("fp32.flip(1, 31)", -1, flipped(1, 31));
  answers.add("fp32.flip(1, 23)", 0.5, flipped(1, 23));
  answers.add("fp32.flip(0.5, 30)", 0x1p127, flipped(0.5, 30));
  answers.add("isinf(fp32.flip(1, 30))", 1, std::isinf(flipped(1, 30)));
  answers.add("isnan(fp32.flip(1.5, 30))", 1, std::isnan(flipped(1.5, 30)));
  answers.oracle = Text::tr("Definition");
  answers.add("q6.10.encode(-2.75)", 0xF500, NumberFormat("q6.10").encode(-2.75).word);
  answers.add("q6.10.encode(100)", 0x7FFF, NumberFormat("q6.10").encode(100).word);
  answers.add("int8.encode(2.5)", 2, NumberFormat("int8").encode(2.5).word);
  answers.add("int8.decode(128)", -128, NumberFormat("int8").decode(128));
  answers.add("int4.encode(-3)", 13, NumberFormat("int4").encode(-3).word);
  answers.oracle = "FIPS 180";
  HashingReader reader;
  reader.add("abc");
  answers.add("sha256(abc)[0:4]", 0xBA7816BF, reader.hash().left(8).toUInt(nullptr, 16));
  return answers.all;
}

// No answer here hangs on two logits closer than 0.05%.
std::vector<KnownAnswer> checkEngines(const EngineOptions& options) {
  computeOnThisThread();
  Settings settings = readCampaignFile(":/examples/cnn.toml", studyKinds());
  settings.set("data.limit", 200);
  settings.set("faults.format", "q6.10");
  settings.set("faults.targets", QStringList{"weights", "biases"});
  const std::vector<std::tuple<std::string, std::uint32_t, int, int>> flips{
      {"conv1.weight", 0, 0, 0},    {"conv1.weight", 4, 15, 124},  {"conv2.weight", 4, 12, 14},
      {"conv2.weight", 100, 14, 5}, {"conv3.weight", 777, 14, 85}, {"fc2.weight", 70, 14, 0}};
  Answered answers{"PyTorch"};
  for (const EngineKind kind : {EngineKind::Fast, EngineKind::Reference}) {
    InputLedger ledger;
    const Workload workload(settings, {kind, options.device}, ledger, BlockUse::Once);
    const std::vector<StoredTensor>& targets = workload.memory().targets();
    const Block block{0, workload.data().size()};
    std::vector<Injection> injections;
    injections.reserve(flips.size());
    for (const auto& [name, element, bit, failures] : flips)
      injections.push_back({{std::ranges::find(targets, name, &StoredTensor::name)->flip(element, bit)}});
    const std::vector<Trial> trials = everyTrial(injections.size(), block);
    const Replayed replayed = workload.engine().replay(block, injections, trials, {}).value_or(Replayed());
    std::vector<Answers> counts(flips.size());
    for (const auto& [trial, answer] : std::views::zip(trials, answersOf(replayed, trials, block)))
      counts[trial.faultSet] += answer.counted(workload.data());
    answers.add(filled("%1.correct()", engineName(kind)), 185, counts.front().correctWithoutFaults);
    for (const auto& [flip, own] : std::views::zip(flips, counts)) {
      const auto& [name, element, bit, failures] = flip;
      answers.add(filled("%1.failures(%2, %3, %4)", engineName(kind), name, element, bit), failures,
                  own.failures);
    }
  }
  return answers.all;
}

std::vector<KnownAnswer> checkCodes() {
  using enum Code::Kind;
  Answered answers{Text::tr("Coding theory")};
  const auto tryAll = [&](const char* name, const Code& code, int dataBits, int errors, bool corrects,
                          int patterns) {
    const std::uint64_t data = 0x9E3779B97F4A7C15 >> (64 - dataBits);
    const auto counts = [&](Code::Decoded read) {
      return corrects ? read.data == data && read.verdict == Code::Verdict::Corrected
                      : read.verdict == Code::Verdict::Detected;
    };
    answers.add(filled("%1.%2(%3)", name, corrects ? "corrected" : "detected", errors), patterns,
                countPatterns(code, dataBits, errors, counts, data, code.encode(data)));
  };
  tryAll("parity(9, 8)", {Parity, 8}, 8, 1, false, 9);
  tryAll("parity(9, 8)", {Parity, 8}, 8, 2, false, 0);
  tryAll("hamming(12, 8)", {Hamming, 8}, 8, 1, true, 12);
  tryAll("sec-ded(72, 64)", {SecDed, 64}, 64, 1, true, 72);
  tryAll("sec-ded(72, 64)", {SecDed, 64}, 64, 2, false, 72 * 71 / 2);
  tryAll("bch(78, 64)", {Bch, 64, 2}, 64, 2, true, 78 * 77 / 2);
  tryAll("tmr(24, 8)", {Tmr, 8}, 8, 1, true, 24);
  tryAll("tmr(24, 8)", {Tmr, 8}, 8, 2, true, 24 * 23 / 2 - 8 * 3);
  return answers.all;
}

std::vector<KnownAnswer> checkStatistics() {
  constexpr double tolerance = 1e-8;
  Answered answers{"SciPy"};
  answers.add("clopper_pearson(0, 100).high", 0.0362166926452, proportion(0, 100, 0.95).high, tolerance);
  answers.add("clopper_pearson(5, 100).low", 0.0164318791817, proportion(5, 100, 0.95).low, tolerance);
  answers.add("clopper_pearson(5, 100).high", 0.112834911105, proportion(5, 100, 0.95).high, tolerance);
  answers.add("clopper_pearson(1800, 2000).low", 0.886010025705, proportion(1800, 2000, 0.95).low, tolerance);
  answers.add("student(0.2, 0.4, 0.45, 0.7).high", 0.76473405158,
              studentMean(std::array{0.2, 0.4, 0.45, 0.7}, 0.95).high, tolerance);
  answers.add("accumulated_fit(1e6, 72, 1, 1e-9, 24)", 61.3439298225, accumulatedFit(1e6, 72, 1, 1e-9, 24),
              tolerance);
  answers.oracle = Text::tr("Definition");
  answers.add("auroc(1, 3, 4; 2, 4, 5)", 6.5 / 9,
              exactRoc(std::array{1.0F, 3.0F, 4.0F}, std::array{2.0F, 4.0F, 5.0F}).area, tolerance);
  addWorkedExample(answers);
  answers.oracle = "Random123";
  answers.add("philox4x32(0, 0)[1]", 0xE169C58D,
              RandomStream(0, RandomStream::Purpose::Trial, 0).below(1LL << 32));
  return answers.all;
}

}  // namespace seula
