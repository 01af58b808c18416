#include "core/results/vocabulary.h"
#include "core/results/wording.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

const QStringList percentColumns{"rate",
                                 "low",
                                 "high",
                                 "share",
                                 "accuracy",
                                 "progress",
                                 "non_finite",
                                 "deviation",
                                 "worst",
                                 "best",
                                 "top5",
                                 "failure_rate",
                                 "portion",
                                 "cochran_margin",
                                 "overhead",
                                 "budget",
                                 "recall",
                                 "false_alarm_rate",
                                 "false_alarms",
                                 "network_accuracy",
                                 "supervisor_accuracy",
                                 "reloaded_accuracy",
                                 "undetected",
                                 "undetected_high",
                                 "redundancy",
                                 "unprotected",
                                 "held_out_loss",
                                 "validation_error",
                                 "error_free_accuracy",
                                 "late_by_gates",
                                 "late_by_table",
                                 "same_verdict",
                                 "coverage",
                                 "predicted_coverage",
                                 "within_ten",
                                 "time_overhead",
                                 "confidence",
                                 "error_rate",
                                 "parameter_overhead",
                                 "transfer_saving",
                                 "required_accuracy",
                                 "float_accuracy",
                                 "sdc_rate",
                                 "ruin",
                                 "dangerous_share",
                                 "dangerous_share_on_data",
                                 "dangerous_inference_rate",
                                 "diagnostic_coverage",
                                 "coverage_class",
                                 "spfm",
                                 "spfm_target",
                                 "pmhf_share",
                                 "mode_share",
                                 "supervisor_coverage",
                                 "escaping_share",
                                 "fault_free_accuracy"};
const QStringList wordColumns{
    "kind",       "status",    "role",         "search",       "metric",      "detector",   "part",
    "parameters", "cost",      "met",          "held_out_met", "converged",   "mitigation", "network",
    "method",     "predictor", "verdict",      "area",         "ended",       "source",     "passed",
    "supervisor", "element",   "failure_mode", "spfm_verdict", "pmhf_verdict"};
const QStringList schemeColumns{"scheme", "code", "protection"};

}  // namespace

QString cellText(const Field& field, const QString& column) {
  if (const auto* whole = std::get_if<std::int64_t>(&field)) return countText(*whole);
  if (const auto* text = std::get_if<QString>(&field)) {
    if (schemeColumns.contains(column)) return schemeTitle(*text);
    return wordColumns.contains(column) ? wordFor(*text) : text->simplified();
  }
  if (std::holds_alternative<std::monostate>(field)) return {};
  const double number =
      std::holds_alternative<float>(field) ? std::get<float>(field) : std::get<double>(field);
  if (column == "ber" || column.contains("_ber")) return berText(number);
  if (column == "expected" || column == "found") return numberLocale().toString(number, 'g', 11);
  if (column == "mean_flips") return numberLocale().toString(number, 'f', number < 100 ? 2 : 0);
  if (column.contains("_fit") || column.endsWith("_per_hour")) return amountText(number);
  return percentColumns.contains(column) ? percentText(number) : numberLocale().toString(number, 'g', 4);
}

QString cellText(const Estimate& estimate, const QString& column) {
  const auto text = [&](double number) { return cellText(Field(number), column); };
  if (estimate.low == estimate.high) return text(estimate.value);
  return filled(Text::tr("%1 (%2 to %3)"), text(estimate.value), text(estimate.low), text(estimate.high));
}

}  // namespace seula
