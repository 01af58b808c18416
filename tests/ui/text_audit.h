#pragma once

#include "ui/charts/figure_export.h"

namespace seula::test {

/// The texts on a sheet that are shortened, leave the paper or lie over one another.
QStringList spoiltTexts(const PaperSheet& paper);

}  // namespace seula::test
