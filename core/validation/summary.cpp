#include "core/validation/summary.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/order.hpp"
#include "core/base/text.hpp"
#include "core/base/vectors.hpp"
#include "core/data/causes.hpp"
#include "core/validation/drawn_curves.hpp"

namespace survsvm {
namespace {

constexpr std::size_t kMostImportances = 30;

std::optional<Interval> bounded(const std::optional<Pooled>& pooled, double least, double most = 1) {
  return pooled ? std::optional(pooled->interval(least, most)) : std::nullopt;
}

class Summariser {
 public:
  Summariser(const Outcome& outcome, const Protocol& protocol, const Evaluations& splits,
             const Evaluations& reference)
      : protocol_(protocol), splits_(splits), reference_(reference) {
    Rows rows;
    for (const std::optional<Evaluation>& split : splits) {
      if (!split) continue;
      fitted_.push_back(&*split);
      if (split->repeat == fitted_.front()->repeat)
        rows.insert(rows.end(), split->rows.begin(), split->rows.end());
    }
    first_repeat_ = outcome.subset(rows);
  }

  [[nodiscard]] ModelSummary summarise(const Diagnostics& refit_warnings) const {
    ModelSummary summary{
        .importance = importance(), .risk_groups = risk_groups(), .warnings = warnings(refit_warnings)};
    for (int cause = 0; cause < std::ssize(protocol_.pipeline.causes); ++cause) {
      add_plots(summary.causes.emplace_back(pooled_metrics(cause)), cause);
    }
    if (const std::optional<Pooled> found = pooled(0, kConcordance)) {
      summary.standing = Standing{.concordance = *found, .difference = pooled_difference(0, kConcordance)};
    }
    return summary;
  }

  [[nodiscard]] Performance pooled_metrics(int cause) const {
    const auto share = [&](Index metric) { return bounded(pooled(cause, metric), 0); };
    Performance result{paired_metrics(share)};
    result.classification = {share(kAccuracy),          bounded(pooled(cause, kMatthews), -1),
                             share(kMutualInformation), share(kSensitivity),
                             share(kSpecificity),       share(kF1)};
    result.auc_over_time = series(cause, kOverTime);
    result.brier_over_time = series(cause, kOverTime + protocol_.times.size());
    result.fold_concordance.resize(std::ssize(splits_));
    std::ranges::transform(splits_, result.fold_concordance.data(),
                           [&](const std::optional<Evaluation>& split) {
                             return split ? split->causes[cause].estimates[kConcordance] : kMissing;
                           });
    if (pooled_difference(cause, kConcordance)) {
      result.difference =
          paired_metrics([&](Index metric) { return bounded(pooled_difference(cause, metric), -1); });
    }
    return result;
  }

 private:
  [[nodiscard]] Overlap overlap(int cause) const {
    const Index events =
        cause == 0 ? first_repeat_.event_count() : std::ranges::count(first_repeat_.competing, cause);
    return {protocol_.folds > 1 ? 1.0 / (protocol_.folds - 1) : 0,
            std::max(1.0, static_cast<double>(events - 1))};
  }

  [[nodiscard]] std::optional<Pooled> pooled(int cause, Index metric) const {
    std::vector<Measured> values;
    values.reserve(fitted_.size());
    for (const Evaluation* const split : fitted_) {
      values.push_back({split->causes[cause].estimates[metric], split->causes[cause].variances[metric]});
    }
    return pool_splits(values, overlap(cause));
  }

  [[nodiscard]] std::optional<Pooled> pooled_difference(int cause, Index metric) const {
    std::vector<Measured> values;
    for (std::size_t i = 0; i < reference_.size(); ++i) {
      const std::optional<Evaluation>& own = splits_[i];
      const std::optional<Evaluation>& other = reference_[i];
      if (!own || !other) continue;
      const CauseEvaluation& a = own->causes[cause];
      const CauseEvaluation& b = other->causes[cause];
      values.push_back({a.estimates[metric] - b.estimates[metric],
                        (a.influence.col(metric) - b.influence.col(metric)).squaredNorm()});
    }
    return pool_splits(values, overlap(cause));
  }

  template <typename Find>
  static PairedMetrics paired_metrics(const Find& find) {
    return {find(kConcordance), find(kUnoConcordance), find(kAuc), find(kBrier), find(kIntegratedBrier)};
  }

  [[nodiscard]] Series series(int cause, Index first) const {
    const Index count = protocol_.times.size();
    Series result{Vector(count), Vector(count), Vector(count)};
    for (Index i = 0; i < count; ++i) {
      const Interval found =
          bounded(pooled(cause, first + i), 0).value_or(Interval{kMissing, kMissing, kMissing});
      result.estimate[i] = found.estimate;
      result.lower[i] = found.lower;
      result.upper[i] = found.upper;
    }
    return result;
  }

  /// A value per held-out row of the first repeat.
  template <typename Part>
  [[nodiscard]] Vector joined(const Part& part) const {
    Vector values(first_repeat_.size());
    for (Index next = 0, i = 0; next < values.size(); next += fitted_[i++]->rows.size()) {
      values.segment(next, fitted_[i]->rows.size()) = part(*fitted_[i]);
    }
    return values;
  }

  /// Probabilities share one scale across folds, so these take the first repeat's rows together.
  void add_plots(Performance& result, int cause) const {
    const Vector all = joined([&](const Evaluation& split) { return split.causes[cause].probability; });
    Rows known = all_rows(all.size());
    std::erase_if(known, [&](int row) { return std::isnan(all[row]); });
    if (known.empty()) return;
    const Vector probability = gather(all, known);
    const Outcome outcome = with_cause_first(first_repeat_.subset(known), cause);
    result.calibration = calibration_plot(outcome, probability, protocol_.horizon);
    if (protocol_.pipeline.intervals) return;
    const Status status = weighted_status(outcome, censoring_curve(outcome), protocol_.horizon);
    if (status.weight.sum() == 0) return;
    result.decision_curve = decision_curve(status, probability);
    if (RocCurve roc = roc_curve(status, probability); roc.sensitivity.size() > 0)
      result.roc = std::move(roc);
    if (const std::optional<Estimate> slope = calibration_slope(status, probability)) {
      // One fold's variance would be `folds` times that of all rows.
      const Overlap sharing = overlap(cause);
      const double variance = slope->influence.squaredNorm() * (1 + protocol_.folds * sharing.ratio);
      result.calibration_slope =
          Pooled{slope->estimate, std::sqrt(variance), sharing.degrees}.interval(-kInfinity, kInfinity);
    }
  }

  /// A column that a split's model did not use, or that was too weak to be shuffled there, counts as 0.
  [[nodiscard]] std::vector<ColumnImportance> importance() const {
    std::vector<const Importance*> measured;
    for (const Evaluation* const split : fitted_) {
      if (!split->importance.columns.empty()) measured.push_back(&split->importance);
    }
    std::map<std::string, std::vector<Measured>> by_column;
    for (std::size_t split = 0; split < measured.size(); ++split) {
      const Importance& found = *measured[split];
      for (Index i = 0; i < found.falls.size(); ++i) {
        by_column.try_emplace(found.columns[i], measured.size()).first->second[split] = {found.falls[i],
                                                                                         found.variances[i]};
      }
    }
    std::vector<ColumnImportance> columns;
    Vector weakness(by_column.size());
    for (const auto& [name, values] : by_column) {
      const Interval fall = bounded(pool_splits(values, overlap(0)), -1).value_or(Interval{});
      weakness[std::ssize(columns)] = -fall.estimate;
      columns.push_back({fall, name});
    }
    std::vector<ColumnImportance> strongest;
    for (const int column : ascending_order(weakness)) {
      if (strongest.size() < kMostImportances) strongest.push_back(columns[column]);
    }
    return strongest;
  }

  [[nodiscard]] std::optional<GroupCurves> risk_groups() const {
    const int count = protocol_.risk_groups;
    if (count == 0 || fitted_.empty()) return std::nullopt;
    const std::vector<std::vector<std::string>> names{
        {"Low risk", "High risk"},
        {"Low risk", "Medium risk", "High risk"},
        {"Lowest risk", "Low risk", "High risk", "Highest risk"},
        {"Lowest risk", "Low risk", "Medium risk", "High risk", "Highest risk"}};
    const Vector percentile = joined([](const Evaluation& split) { return split.percentile; });
    const Column groups{"Risk group", (percentile.array() * count / 100).floor().min(count - 1),
                        names.at(count - 2)};
    GroupCurves curves =
        thinned(group_curves(first_repeat_, {.by = groups, .in_months = protocol_.in_months}));
    // The groups were made from these outcomes' neighbours in other folds, which tests and intervals ignore.
    curves.log_rank.reset();
    for (GroupCurve& group : curves.groups) group.hazard_ratio.reset();
    return curves;
  }

  /// Adds each kind of doubt once, with the number of splits that raised it.
  [[nodiscard]] Diagnostics warnings(Diagnostics found) const {
    const auto in_folds = [&](Index count) {
      return splits_.size() == 1
                 ? std::string("In validation")
                 : "In " + std::to_string(count) + " of " + counted(std::ssize(splits_), "fold");
    };
    if (const Index failed = std::ssize(splits_) - std::ssize(fitted_); failed > 0) {
      found.push_back(
          {"failed_folds",
           in_folds(failed) + " the fit failed. The means are over the others, and may be too good."});
    }
    const Index blank = std::ranges::count_if(fitted_, [](const Evaluation* split) {
      return std::isnan(split->causes[0].estimates[kConcordance]);
    });
    if (blank > 0) {
      found.push_back(
          {"folds_without_pairs",
           in_folds(blank) +
               " no held-out patient is known to outlast another. The means are over the others."});
    }
    std::set<std::string> said;
    for (const Evaluation* const split : fitted_) {
      for (const Diagnostic& diagnostic : split->diagnostics) {
        if (!said.insert(diagnostic.code).second) continue;
        const Index count = std::ranges::count_if(fitted_, [&](const Evaluation* other) {
          return std::ranges::count(other->diagnostics, diagnostic.code, &Diagnostic::code) > 0;
        });
        const auto same = std::ranges::find(found, diagnostic.code, &Diagnostic::code);
        if (same == found.end()) {
          found.push_back({diagnostic.code, diagnostic.message + " (" + in_folds(count) + ".)"});
        } else {
          same->message += " (" + in_folds(count) + " too.)";
        }
      }
    }
    return found;
  }

  const Protocol& protocol_;
  const Evaluations& splits_;
  const Evaluations& reference_;
  std::vector<const Evaluation*> fitted_;
  /// The held-out rows of the first repeat that has any, split after split.
  Outcome first_repeat_;
};

}  // namespace

ModelSummary summarise_model(const Outcome& outcome, const Protocol& protocol, const Evaluations& splits,
                             const Evaluations& reference, const Diagnostics& refit_warnings) {
  return Summariser(outcome, protocol, splits, reference).summarise(refit_warnings);
}

Performance summarise_baseline(const Outcome& outcome, const Protocol& protocol, const Evaluations& splits) {
  const Evaluations none;
  return Summariser(outcome, protocol, splits, none).pooled_metrics(0);
}

}  // namespace survsvm
