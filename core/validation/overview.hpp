// The parts of a result that describe the cohort itself. `rows` are always in canonical order.
#pragma once

#include "core/base/error.hpp"
#include "core/estimators/cox_inference.hpp"
#include "core/estimators/group_curves.hpp"
#include "core/preprocess/table.hpp"

namespace survsvm {

/// The same curves with no more steps than a drawing can show. The steps that stay are exact.
GroupCurves thinned(GroupCurves curves);

/// Sixteen hexadecimal digits that tell one cohort from another. It is no cryptographic hash.
std::string fingerprint(const Dataset& data, const Rows& rows);

struct HazardRatios {
  /// None if the textbook fit is impossible; the warnings then say why.
  std::optional<CoxInference> cox;
  Diagnostics warnings;
};

/// The textbook Cox model of `columns`, imputed and dummy-coded but in their own units.
HazardRatios hazard_ratios(const Dataset& data, const Rows& rows, const std::vector<int>& columns);

}  // namespace survsvm
