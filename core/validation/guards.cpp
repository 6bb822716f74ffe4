#include "core/validation/guards.hpp"

#include <algorithm>
#include <utility>

#include "core/base/text.hpp"
#include "core/base/vectors.hpp"
#include "core/metrics/concordance.hpp"
#include "core/metrics/discrimination.hpp"
#include "core/metrics/status.hpp"
#include "core/preprocess/row_order.hpp"
#include "core/preprocess/screening.hpp"

namespace survsvm {
namespace {

/// A leak is among the columns most associated with the outcome, so only those are looked at closely.
constexpr int kLeakSuspects = 20;
/// The concordance, or the AUC for the status, of a column that predicts almost perfectly.
constexpr double kNearlyPerfect = 0.95;
/// With fewer rows on either side, chance can look perfect.
constexpr Index kLeastForLeak = 8;
constexpr Index kUsualEventsPerCoefficient = 10;

bool is_nearly_perfect(const std::optional<Estimate>& found) {
  return found && std::abs(found->estimate - 0.5) >= kNearlyPerfect - 0.5;
}

bool has_both_kinds(const Vector& flags) {
  const auto count = static_cast<Index>(flags.sum());
  return std::min(count, flags.size() - count) >= kLeastForLeak;
}

/// A few thousand rows with the event and as many without show a near-perfect column as well as all would.
Rows leak_sample(const Rows& rows, const Outcome& all) {
  constexpr Index kEnough = 4000;
  Rows sample;
  for (const bool censored : {false, true}) {
    Rows kind = rows;
    std::erase_if(kind, [&](int row) { return (all.upper[row] == kInfinity) != censored; });
    for (const int position : evenly_spaced(std::ssize(kind), kEnough)) sample.push_back(kind[position]);
  }
  return sample;
}

/// Why a column looks like the outcome in disguise; empty if it does not.
std::string leak_in_values(const Table& table, int column, Rows rows, const Outcome& all) {
  std::erase_if(rows, [&](int row) { return std::isnan(table.column(column)[row]); });
  rows = leak_sample(rows, all);
  const Outcome outcome = all.subset(rows);
  const auto levels = static_cast<int>(table.levels[column].size());
  // Levels of a few rows each would order any outcome.
  if (outcome.event_count() < kLeastForLeak || levels * kLeastForLeak > outcome.size()) return "";
  const Vector values = table.values(column, rows);
  const auto against = [&](const Vector& target) {
    return levels > 0 ? level_means(values, levels, target) : values;
  };
  if (is_nearly_perfect(concordance(outcome, against(gehan_scores(outcome))))) {
    return "by itself orders the patients' times almost perfectly";
  }
  const Vector event = outcome.events();
  if (has_both_kinds(event) && is_nearly_perfect(auc({event, Vector::Ones(event.size())}, against(event)))) {
    return "by itself tells almost perfectly who had the event";
  }
  return "";
}

std::string leak_in_gaps(const Table& table, int column, const Rows& rows, const Vector& event) {
  if (!has_both_kinds(event) || !table.column(column).hasNaN()) return "";
  const Vector missing = table.values(column, rows).array().isNaN().cast<double>();
  const double among_events = missing.dot(event) / event.sum();
  const double among_others =
      (missing.sum() - missing.dot(event)) / (static_cast<double>(event.size()) - event.sum());
  if (std::abs(among_events - among_others) < 2 * kNearlyPerfect - 1) return "";
  return among_events > among_others ? "is missing for the patients with the event and hardly any others"
                                     : "is filled in for the patients with the event and hardly any others";
}

void find_leaks(const Dataset& data, const Rows& rows, const Outcome& outcome, Diagnostics& warnings) {
  const Table& table = data.table;
  const std::vector<int> suspects =
      strongest_columns(table, rows, outcome, all_rows(table.width()), kLeakSuspects);
  const Vector event = outcome.events();
  int found = 0;
  for (int column = 0; column < table.width() && found < kLeakSuspects; ++column) {
    std::string sign = leak_in_gaps(table, column, rows, event);
    if (sign.empty() && std::ranges::count(suspects, column) > 0)
      sign = leak_in_values(table, column, rows, data.outcome);
    if (sign.empty()) continue;
    ++found;
    warnings.push_back({"likely_leak", table.quoted(column) + " " + sign +
                                           ". If it was not known when follow-up began, leave it out: the "
                                           "results are then too good to be true."});
  }
}

Index coefficient_count(const Table& table) {
  Index count = 0;
  for (const auto& levels : table.levels) count += std::max<Index>(1, std::ssize(levels) - 1);
  return count;
}

}  // namespace

Diagnostics cohort_warnings(const Dataset& data, const Rows& rows, const Protocol& protocol) {
  const Outcome outcome = data.outcome.subset(rows);
  Diagnostics warnings;
  find_leaks(data, rows, outcome, warnings);

  if (const Index copies = std::ssize(rows) - patient_numbers(data, rows).back() - 1; copies > 0) {
    warnings.push_back(
        {"repeated_patients",
         counted(copies, "row") + (copies == 1 ? " repeats" : " repeat") +
             " another in every predictor and in the outcome. " +
             (protocol.is_random() ? "Copies are kept in one fold, but they still count" : "Copies count") +
             " as patients, which makes the intervals too narrow."});
  }
  const Index coefficients = coefficient_count(data.table);
  if (outcome.event_count() < kUsualEventsPerCoefficient * coefficients) {
    warnings.push_back({"few_events", "There are " + counted(outcome.event_count(), "event") + " for " +
                                          counted(coefficients, "coefficient") +
                                          ", fewer than 10 for each. The models, and above all single "
                                          "effects, may change much with new data."});
  }
  if (!protocol.pipeline.intervals && protocol.pipeline.horizon &&
      protocol.horizon > last_stable_time(outcome)) {
    warnings.push_back({"late_horizon", "Under a tenth of the patients were followed to the horizon " +
                                            to_text(protocol.horizon) +
                                            ", so the metrics there rest on few of them."});
  }
  return warnings;
}

std::optional<Diagnostic> shared_patients(const Dataset& data, const Vector& assignment) {
  const Rows order = canonical_order(data, all_rows(data.table.rows));
  const Rows numbers = patient_numbers(data, order);
  Index count = 0;
  int counted_last = -1;
  for (std::size_t i = 1; i < order.size(); ++i) {
    const bool parted = numbers[i] == numbers[i - 1] && assignment[order[i]] != assignment[order[i - 1]];
    if (parted && std::exchange(counted_last, numbers[i]) != numbers[i]) ++count;
  }
  if (count == 0) return std::nullopt;
  return Diagnostic{"shared_patients", "The training rows and the held-out rows have " +
                                           counted(count, "patient") +
                                           " in common, with the same predictors and outcome. That flatters "
                                           "the results: remove them from one side."};
}

}  // namespace survsvm
