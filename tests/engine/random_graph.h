#pragma once

#include "core/graph/graph.h"

namespace seula::test {

enum class Breadth : std::uint8_t {
  Narrow,  // a few channels, and the most kinds of operation
  Wide     // enough channels for Winograd's tiles, with shuffles and attention
};

/// A small classifier with random weights, of the shapes that the engine has rules for and some that it has
/// not.
Graph randomGraph(std::uint64_t seed, Breadth breadth = Breadth::Narrow);

}  // namespace seula::test
