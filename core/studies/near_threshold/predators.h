#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace seula {

class RandomStream;

/// Each coordinate is from -1 to 1.
using Position = std::vector<double>;

Position randomPosition(std::size_t dimensions, RandomStream& random);

/// The Marine Predators Algorithm of Faramarzi and others (2020), which makes a score small. The caller
/// scores what it proposes: first random positions, and then in each iteration a hunting move and the effect
/// of fish aggregating devices (FADs).
struct Predators {
  Predators() = default;
  Predators(std::size_t agents, std::size_t dimensions, std::int64_t iterationCount,
            std::uint64_t seedOfMoves);

  bool isDone() const { return step > 2 * iterations; }
  /// One for each agent. It is the same until accept() is called.
  std::vector<Position> propose() const;
  /// Each agent remembers the better of its position and the proposed one.
  void accept(std::span<const double> proposedScores);
  std::size_t best() const;

  std::uint64_t seed = 0;
  std::int64_t iterations = 0;
  std::int64_t step = 0;
  std::vector<Position> prey;
  std::vector<double> scores;
};

}  // namespace seula
