#include "core/programs/forest.h"

#include <boost/math/statistics/univariate_statistics.hpp>
#include <ranges>
#include <set>

#include "core/faults/random.h"
#include "core/support/json_input.h"
#include "core/support/messages.h"

namespace seula {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Forest, trees, cart, byCount, mean, chiSquares, importance, examples,
                                   programs)

namespace {

constexpr std::size_t treeCount = 215;
constexpr std::size_t mostCategories = 10;
constexpr int fileFormat = 1;

/// Of a feature's values against the two halves of the labels. One with many values is cut at its deciles.
double chiSquareOf(std::span<const Example> examples, std::size_t feature, double median) {
  std::vector<float> sorted;
  for (const Example& example : examples) sorted.push_back(example.features[feature]);
  std::ranges::sort(sorted);
  std::set edges(std::from_range, sorted);
  if (edges.size() > mostCategories) {
    edges.clear();
    for (std::size_t step = 0; step < mostCategories; ++step)
      edges.insert(sorted[step * sorted.size() / mostCategories]);
  }
  std::map<float, std::array<double, 2>> observed;
  std::array<double, 2> byClass{};
  for (const Example& example : examples) {
    const std::size_t half = example.label > median ? 1 : 0;
    ++observed[*std::prev(edges.upper_bound(example.features[feature]))][half];
    ++byClass[half];
  }
  double sum = 0;
  for (const auto& counts : observed | std::views::values) {
    for (const auto [count, ofClass] : std::views::zip(counts, byClass)) {
      const double expected = (counts[0] + counts[1]) * ofClass / static_cast<double>(examples.size());
      if (expected > 0) sum += (count - expected) * (count - expected) / expected;
    }
  }
  return sum;
}

struct Grown {
  RegressionTree tree;
  FeatureWeights gains{};
  double outOfBagError = 0;
};

Grown bagged(std::span<const Example> examples, const RegressionTree::Rules& rules, RandomStream random) {
  std::vector<std::size_t> rows(examples.size());
  std::vector<bool> isInBag(examples.size());
  for (std::size_t& row : rows) isInBag[row = random.below(std::ssize(examples))] = true;
  Grown grown;
  grown.tree = RegressionTree::grow(examples, rows, rules, random, grown.gains);
  const double leftOut = std::max(1.0, static_cast<double>(std::ranges::count(isInBag, false)));
  for (std::size_t row = 0; row < examples.size(); ++row) {
    if (!isInBag[row])
      grown.outOfBagError +=
          std::pow(grown.tree.predict(examples[row].features) - examples[row].label, 2) / leftOut;
  }
  return grown;
}

bool exceedsInt(const nlohmann::json& value) {
  return value.is_structured() ? std::ranges::any_of(value, exceedsInt)
                               : value.is_number() && std::abs(value.get<double>()) > 2e9;
}

}  // namespace

Forest Forest::train(std::span<const Example> examples, std::uint64_t seed) {
  auto labels = examples | std::views::transform(&Example::label) | std::ranges::to<std::vector>();
  Forest forest{.mean = boost::math::statistics::mean(labels), .examples = std::ssize(examples)};
  const double median = boost::math::statistics::median(labels);
  for (std::size_t feature = 0; feature < featureCount; ++feature)
    forest.chiSquares[feature] = chiSquareOf(examples, feature, median);
  RegressionTree::Rules rules{forest.chiSquares, static_cast<std::size_t>(std::sqrt(featureCount)),
                              std::clamp<std::size_t>(examples.size() / 100, 3, 100)};
  std::vector<Grown> all(treeCount);
  for (std::size_t number = 0; number < treeCount; ++number)
    all[number] = bagged(examples, rules, {seed, RandomStream::Purpose::Split, number});
  std::ranges::stable_sort(all, {}, &Grown::outOfBagError);
  for (const Grown& grown : all | std::views::take(treeCount * 3 / 4)) {
    forest.trees.push_back(grown.tree);
    std::ranges::transform(forest.importance, grown.gains, forest.importance.begin(), std::plus{});
  }
  const double gained = std::max(1e-12, std::ranges::fold_left(forest.importance, 0.0, std::plus{}));
  for (double& share : forest.importance) share /= gained;

  const auto single = [&] {
    RandomStream random(seed, RandomStream::Purpose::Split, treeCount);
    FeatureWeights unused{};
    return RegressionTree::grow(examples,
                                std::views::iota(0UZ, examples.size()) | std::ranges::to<std::vector>(),
                                rules, random, unused);
  };
  rules.tried = featureCount;
  rules.weights.fill(1);
  forest.cart = single();
  rules.weights.fill(0);
  rules.weights[featureNames().indexOf("log_runs")] = rules.weights[featureNames().indexOf("dynamic_share")] =
      1;
  forest.byCount = single();
  return forest;
}

double Forest::predict(const FeatureRow& row) const {
  double sum = 0;
  for (const RegressionTree& tree : trees) sum += tree.predict(row);
  return sum / static_cast<double>(trees.size());
}

QByteArray Forest::toJson() const {
  nlohmann::json json = *this;
  json.update({{"format", fileFormat}, {"features", featureNames().join(' ').toStdString()}});
  return QByteArray::fromStdString(json.dump() + '\n');
}

Forest Forest::fromJson(const QByteArray& text) try {
  const auto json = parseJson(text);
  if (exceedsInt(json)) fail(Text::tr("The forest's trees are damaged."));
  const auto forest = json.get<Forest>();
  if (json.at("format") != fileFormat || json.at("features") != featureNames().join(' ').toStdString())
    fail(Text::tr("This forest was trained on other features, by another version of Seula."));
  if (forest.trees.empty() || !std::ranges::all_of(forest.trees, &RegressionTree::isSound) ||
      !forest.cart.isSound() || !forest.byCount.isSound())
    fail(Text::tr("The forest's trees are damaged."));
  return forest;
} catch (const nlohmann::json::exception&) {
  fail(Text::tr("This is no forest that \"seula forest\" wrote."));
}

}  // namespace seula
