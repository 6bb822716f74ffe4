#pragma once

#include "core/base/error.hpp"
#include "core/estimators/cox_inference.hpp"
#include "core/preprocess/table.hpp"

namespace survsvm {

struct HazardRatios {
  /// None if the textbook fit is impossible; the warnings then say why.
  std::optional<CoxInference> cox;
  Diagnostics warnings;
};

/// The textbook Cox model of `columns`, imputed and dummy-coded but in their own units.
/// `rows` are in canonical order.
HazardRatios hazard_ratios(const Dataset& data, const Rows& rows, const std::vector<int>& columns);

}  // namespace survsvm
