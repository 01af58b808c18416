#pragma once

#include "core/campaign/study_kind.h"
#include "core/data/dataset.h"
#include "core/import/model.h"

namespace seula {

/// The keys of [model]; a path is needed if `required`.
std::vector<Key> modelKeys(bool required);
/// The keys of [data].
std::vector<Key> dataKeys();

Dataset openData(const Settings& settings);
/// Sizes that its file leaves open come from `model.input`, or else from the data, if there are any.
Model openModel(const Settings& settings, const Dataset* data);

/// What the settings say, else their preset, else what the model knows of data like these.
Preprocessing preprocessingOf(const Settings& settings, const Dataset& data, const Model* model);

/// From the settings, else `fallback`, else a file that comes with the data; empty without any. `classes` is
/// their number, if that is known.
QStringList classNamesOf(const Settings& settings, std::optional<std::int64_t> classes,
                         const QStringList& fallback);

/// A model and its data, fitted to each other.
struct ModelWithData {
  /// Notes both, and what the user should know about them, in the ledger.
  ModelWithData(const Settings& settings, InputLedger& ledger);

  Dataset data;
  Model model;
  std::vector<std::string> classNames;  // one for each class; numbers where no names are known
};

}  // namespace seula
