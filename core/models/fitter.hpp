#pragma once

#include <memory>

#include "core/data/training_set.hpp"
#include "core/models/explanation.hpp"
#include "core/models/model.hpp"

namespace survsvm {

struct FitOptions {
  /// Bounds `SolverSummary::gap`.
  double tolerance = 1e-4;
  /// Beyond this many rows a kernel is replaced by a low-rank factor. The solvers have limits of their own.
  int exact_rows = 12'000;
  /// The rank of that factor.
  int rank = 512;
};

struct Trial {
  Vector training_risk;
  Vector held_out_risk;
  SolverSummary summary;
};

/// Fits models to one training set, on the numbers as given. It keeps the last kernel matrix and solution,
/// so fits that differ only in their costs are much cheaper one after another, costs ascending.
class Fitter {
 public:
  /// Throws if a feature is not finite or the lengths differ.
  explicit Fitter(TrainingSet data, FitOptions options = {});
  ~Fitter();
  Fitter(const Fitter&) = delete;
  Fitter& operator=(const Fitter&) = delete;

  /// Turns a spec whose numbers are multiples of each parameter's `Unit`, and whose sigma is a multiple of
  /// the median distance between rows, into the plain one that `fit` takes.
  ModelSpec from_relative(ModelSpec spec);

  Model fit(const ModelSpec& spec);
  /// The risks that the last fit gives the training rows, in their given order.
  [[nodiscard]] Vector training_risk() const;
  /// The constraints of the last fit. Throws beyond a few hundred rows.
  [[nodiscard]] Explanation explain() const;

  /// Sets the rows that `trial` scores.
  void hold_out(Matrix x);
  /// The same fit as `fit`, without building the model.
  Trial trial(const ModelSpec& spec);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace survsvm
