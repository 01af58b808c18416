#include "core/studies/supervisor/composition.h"

#include "core/results/wording.h"
#include "core/support/messages.h"

namespace seula {
namespace {

constexpr std::int64_t leastImagesPerClass = 20;  // two for each of ten folds to test
constexpr double cochranQuantile = 2.576;         // of 99%, as in the paper
const std::array<QString, 2> parameterKindNames{"weights", "biases"};

double ratio(std::int64_t part, std::int64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

Composition::Composition(const Settings& settings, const SupervisorState& state)
    : settings_(settings), state_(state) {
  for (const ClassRows& each : state.classes) correct_ += each.correct;
  for (const HarvestCell& cell : state.cells) {
    Kind& kind = kinds_.at(cell.ofBiases ? 1 : 0);
    kind.classes += cell.trials > 0 ? 1 : 0;
    kind.trials += cell.trials;
    kind.allErrors += cell.allErrors;
    kind.nonFinite += cell.nonFinite;
    kind.wantedErrors += cell.wantedErrors;
    kind.wantedSilent += cell.wantedSilent;
    kind.errors += std::ssize(cell.errors);
    kind.silent += std::ssize(cell.silent);
  }
}

double Composition::errorRate() const {
  double errors = 0;
  double finite = 0;
  for (const HarvestCell& cell : state_.cells) {
    if (cell.trials == 0) continue;
    const double weight = static_cast<double>(state_.bits.at(cell.ofBiases ? 1 : 0)) *
                          ratio(state_.classes[cell.label].rightImages, cell.trials);
    errors += weight * static_cast<double>(cell.allErrors);
    finite += weight * static_cast<double>(cell.trials - cell.nonFinite);
  }
  return errors / finite;
}

std::vector<Table> Composition::tables() const { return {dataSetTable(), parentTable(), classTable()}; }

Table Composition::dataSetTable() const {
  Table table{"dataset", {"part", "parameters", "rows", "portion", "wanted"}};
  const auto add = [&](const QString& part, const Field& parameters, std::int64_t count,
                       std::int64_t wanted) {
    table.rows.push_back({part, parameters, count, numberField(ratio(count, rows())), wanted});
  };
  for (const auto& [name, kind] : std::views::zip(parameterKindNames, kinds_))
    add("error", name, kind.errors, kind.wantedErrors);
  for (const auto& [name, kind] : std::views::zip(parameterKindNames, kinds_))
    add("silent", name, kind.silent, kind.wantedSilent);
  add("correct", {}, correct_, wantedErrors() / 2);
  if (isPaperVariant(settings_)) return table;
  table.rows.push_back({"other_fault_free", {}, state_.samples - correct_, {}, {}});
  table.rows.push_back({"several_error", {}, state_.rows[RowKind::SeveralError], {}, {}});
  table.rows.push_back({"several_silent", {}, state_.rows[RowKind::SeveralSilent], {}, {}});
  return table;
}

Table Composition::parentTable() const {
  Table table{"parent",
              {"parameters", "bits", "trials", "errors", "silent", "non_finite_trials", "trials_per_class",
               "cochran_margin"}};
  for (const auto& [name, bits, kind] : std::views::zip(parameterKindNames, state_.bits, kinds_)) {
    if (kind.trials == 0) continue;
    const double perClass = ratio(kind.trials, kind.classes);
    table.rows.push_back({name, bits, kind.trials, kind.allErrors,
                          kind.trials - kind.allErrors - kind.nonFinite, kind.nonFinite,
                          std::llround(perClass), cochranQuantile * 0.5 / std::sqrt(perClass)});
  }
  return table;
}

Table Composition::classTable() const {
  Table table{"composition",
              {"class", "images", "right_images", "correct", "silent_weights", "silent_biases",
               "errors_weights", "errors_biases", "trials"}};
  for (const auto cells : state_.cells | std::views::chunk(2)) {
    const ClassRows& own = state_.classes[cells[0].label];
    table.rows.push_back({asText(own.name), own.images, own.rightImages, own.correct,
                          std::ssize(cells[0].silent), std::ssize(cells[1].silent),
                          std::ssize(cells[0].errors), std::ssize(cells[1].errors),
                          cells[0].trials + cells[1].trials});
  }
  return table;
}

QStringList Composition::caveats() const {
  if (state_.cells.empty()) return {};
  QStringList caveats;
  auto images =
      state_.classes | std::views::transform(&ClassRows::rightImages) | std::ranges::to<std::vector>();
  std::erase(images, 0);
  std::ranges::sort(images);
  if (const std::int64_t typical = images[images.size() / 2]; typical < leastImagesPerClass) {
    caveats << filled(Text::tr("There are too few images a class: the network gets typically %1 right, and "
                               "%2 are the least for learning and testing its pattern."),
                      countText(typical), leastImagesPerClass);
  }
  if (images.size() < state_.classes.size()) {
    caveats << filled(Text::tr("%1 of %2 classes have no image that the network gets right, and so no rows."),
                      countText(std::ssize(state_.classes) - std::ssize(images)),
                      countText(std::ssize(state_.classes)));
  }
  if (const std::int64_t asked = settings_.integer("study.rows"); 2 * wantedErrors() + 4 <= asked) {
    caveats << filled(Text::tr("The images allow %1 of the %2 rows: a class has at most four for each image "
                               "that the network gets right."),
                      countText(2 * wantedErrors()), countText(asked));
  }
  if (state_.bits[1] == 0 && settings_.texts("faults.targets").contains("biases"))
    caveats << Text::tr("There are no biases to hit, so all faults are in weights.");
  const auto lacking = std::ranges::count_if(state_.cells | std::views::chunk(2), [](const auto& cells) {
    return std::ranges::any_of(
        cells, [](const HarvestCell& cell) { return std::ssize(cell.errors) < cell.wantedErrors; });
  });
  if (state_.stage > SupervisorState::Stage::Harvest && (lacking > 0 || rows() < 2 * errors())) {
    caveats << filled(Text::tr("The budget of %1 trials gave %2 of %3 errors in weights, %4 of %5 in biases "
                               "and %6 silent faults. Classes that lack errors: %7."),
                      countText(state_.budget), countText(kinds_[0].errors),
                      countText(kinds_[0].wantedErrors), countText(kinds_[1].errors),
                      countText(kinds_[1].wantedErrors), countText(kinds_[0].silent + kinds_[1].silent),
                      countText(lacking));
  }
  return caveats;
}

}  // namespace seula
