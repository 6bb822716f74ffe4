// What a paper reports of a Cox model, equal to R's summary.coxph and cox.zph.
#pragma once

#include <string>
#include <vector>

#include "core/base/interval.hpp"
#include "core/estimators/chi_square_test.hpp"
#include "core/estimators/cox_regression.hpp"

namespace survsvm {

/// Per unit of one column, with Wald's interval and test.
struct HazardRatio : Interval {
  std::string name;
  double coefficient = 0;
  double standard_error = 0;
  double p_value = 1;
  /// A power of ten of the column's units, and the ratio for that many: it reads better than 1.0005.
  double per = 1;
  Interval scaled;
};

HazardRatio hazard_ratio(const CoxFit& fit, int column, const std::string& name, double per = 1);

/// The columns that stand for one predictor: a number, or the dummies of a category.
struct CoxTerm {
  std::string name;
  std::vector<int> columns;
};

struct CoxTermTests {
  std::string name;
  /// Wald's test that all its coefficients are 0.
  ChiSquareTest effect;
  /// The score test that they do not drift with 1 - Kaplan-Meier. Empty if the events cannot show a drift.
  std::optional<ChiSquareTest> proportional_hazards;
};

struct CoxInference {
  int rows = 0;
  int events = 0;
  std::vector<HazardRatio> hazard_ratios;
  std::vector<CoxTermTests> terms;
  // Of the whole model.
  ChiSquareTest likelihood_ratio;
  ChiSquareTest wald;
  ChiSquareTest score;
  std::optional<ChiSquareTest> proportional_hazards;
};

/// Fits the model and tests it. Without `terms`, each column is one. Throws as `cox_regression` does.
CoxInference cox_inference(const TrainingSet& data, std::vector<CoxTerm> terms = {}, Ties ties = Ties::efron);

}  // namespace survsvm
