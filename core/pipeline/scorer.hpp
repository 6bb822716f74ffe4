// Preparation and one model: from a table's rows to scores on a common scale.
#pragma once

#include "core/models/fitter.hpp"
#include "core/pipeline/choice.hpp"
#include "core/preprocess/preparation.hpp"

namespace survsvm {

/// An analysis makes hundreds of fits, so it turns to a low-rank kernel sooner than a single fit does.
inline constexpr FitOptions kAnalysisFits{.exact_rows = 3000};

/// Puts a fit's risks in standard deviations of those of its own training rows. Fits to different folds then
/// agree in scale, and the fit to all rows agrees with them.
struct ScoreScale {
  double centre = 0;
  double spread = 1;

  static ScoreScale of(const Vector& training_risk);
  [[nodiscard]] Vector apply(const Vector& risk) const { return (risk.array() - centre) / spread; }
};

struct Scorer {
  Preparation preparation;
  /// Without one, every row scores 0.
  std::optional<Model> model;
  ScoreScale scale;

  [[nodiscard]] Vector scores(const Table& table, const Rows& rows) const;
};

/// What the fits of one search share.
struct Problem {
  const Table& table;
  /// The training rows in canonical order, and their outcome for the cause in hand.
  const Rows& rows;
  Outcome outcome;
  /// Columns to keep; 0 keeps all.
  int screening = 0;
  /// Models see times, and numbers that follow them, in this unit.
  double time_unit = outcome.typical_time();
};

/// A setting of a search: a value for each of its axes.
using Setting = std::vector<double>;

/// Some of a problem's rows, screened, prepared and ready for any setting of a search.
class PreparedRows {
 public:
  /// `positions` refer to the problem's rows. Throws if no column varies among them.
  PreparedRows(const Problem& problem, const Search& search, const Rows& positions);

  /// The setting as the fitter takes it.
  ModelSpec resolve(const Setting& setting);
  [[nodiscard]] const Preparation& preparation() const { return preparation_; }
  Fitter& fitter() { return fitter_; }

 private:
  const Search& search_;
  double time_unit_;
  Preparation preparation_;
  Fitter fitter_;
};

/// Fits a scorer to prepared rows.
Scorer fit_scorer(Preparation preparation, Fitter& fitter, const ModelSpec& spec);

/// A fitted spec with its times in the user's unit again.
ModelSpec in_user_time(ModelSpec spec, double time_unit);

/// Throws unless some column is left.
Preparation require_columns(Preparation preparation);

}  // namespace survsvm
