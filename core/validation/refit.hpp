// The pipeline that is kept, with what a reader is told of it.
#pragma once

#include "core/validation/effects.hpp"
#include "core/validation/protocol.hpp"

namespace survsvm {

/// A predictor as a saved model knows it.
struct ModelColumn {
  std::string name;
  std::vector<std::string> levels;
  double typical = 0;
  double minimum = 0;
  double maximum = 0;
};

struct NamedWeight {
  std::string name;
  double weight = 0;
};

/// Predicted for patients at a few percentiles of risk.
struct ExampleCurves {
  struct Patient {
    double percentile = 0;
    Vector survival;
    std::vector<Vector> incidence;
  };
  Vector time;
  std::vector<Patient> patients;
};

struct RefitReport {
  ModelSpec spec;
  bool converged = true;
  std::optional<int> approximation_rank;
  bool holds_rows = false;
  std::vector<std::string> preparation;
  std::optional<TuningReport> tuning;
  ExampleCurves curves;
  std::vector<Effect> effects;
  std::optional<std::vector<NamedWeight>> weights;
};

struct Refit {
  RefitReport report;
  std::vector<ModelColumn> columns;
  Pipeline pipeline;
  double last_time = 0;
  Diagnostics warnings;
};

/// `rows` are those that it was fitted to.
Refit describe_refit(FittedPipeline fitted, const Dataset& data, const Rows& rows, const Protocol& protocol);

}  // namespace survsvm
