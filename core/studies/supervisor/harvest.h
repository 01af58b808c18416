#pragma once

#include "core/studies/supervisor/row_source.h"

namespace seula {

// Errors are rare, so trials go on for each class and kind of parameter until it has its rows. Nothing steers
// a trial, and the rows are the first that came: their distribution is that of all errors, or of all silent
// faults, of their cell.

/// Counts the classes' images, and shares `rows` among the cells: 50% errors, 25% silent and 25% correct,
/// 90/10 between weights and biases. A class has at most four rows for each of its right images.
void openHarvest(SupervisorState& state, const RowSource& source, std::int64_t rows);
/// Gives each cell that is not full its next trials. False if there are none within the budget.
bool planHarvestRound(SupervisorState& state, const RowSource& source);
void countTrial(HarvestCell& cell, std::int64_t number, Outcome outcome);
/// Leaves a class that lacks errors as few other rows, so that half of all are still errors.
void closeHarvest(SupervisorState& state);

/// 0 to 1.
double harvestProgress(const SupervisorState& state);

}  // namespace seula
