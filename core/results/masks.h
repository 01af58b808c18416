#pragma once

#include <QStringList>
#include <cstdint>
#include <span>
#include <vector>

namespace seula {

struct Figure;

/// Which bits a scheme protects in each layer, and how.
struct SchemeMasks {
  QString name;
  QString code;
  std::vector<std::uint32_t> masks;  // by layer

  bool operator==(const SchemeMasks&) const = default;
};

/// The schemes of some results that have masks of their own, and what it takes to show and edit any others.
struct MaskChoice {
  struct Layer {
    QString name;
    int bits = 0;
    std::int64_t values = 0;
  };
  std::vector<Layer> layers;
  std::vector<SchemeMasks> schemes;  // the leading one first

  int widest() const;
  double bitsPerWeight(std::span<const std::uint32_t> masks) const;
  /// As campaign files take them: "conv1.weight = 0xC0".
  QStringList listOf(std::span<const std::uint32_t> masks) const;
  /// A row for each layer, and a column for each bit from the highest.
  Figure figureOf(const SchemeMasks& scheme) const;
};

/// "0xC0"
QString hexText(std::uint32_t word, int bits);
/// For people.
QString schemeTitle(const QString& name);

}  // namespace seula
