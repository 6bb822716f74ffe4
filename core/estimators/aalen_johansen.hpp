#pragma once

#include "core/estimators/risk_table.hpp"

namespace survsvm {

/// The probability of one cause by each time of a risk table, when other causes can come first.
struct Incidence {
  Vector estimate;
  /// By the delta method, which here equals the infinitesimal jackknife of R's survfit.
  Vector variance;
};

Incidence aalen_johansen(const RiskTable& table, int cause);

}  // namespace survsvm
