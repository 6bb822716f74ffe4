// The share of the pairs with a known order in which the earlier event has the higher risk; equal risks
// count a half. Row i is known to precede row j when its upper bound is below j's lower bound, or equal to it
// while j's time is not exact. For right censoring that is Harrell's rule, as R's concordance() has it: two
// events at one time are not compared, and an event precedes a censoring at its own time.
#pragma once

#include <optional>

#include "core/estimators/kaplan_meier.hpp"
#include "core/metrics/estimate.hpp"

namespace survsvm {

/// Harrell's C for any censoring, in n log n. Competing events count as censored. Throws for a NaN risk.
std::optional<Estimate> concordance(const Outcome& outcome, const Vector& risk);

/// Uno's C over the events up to and at `horizon`: a pair weighs 1 / G(t-)^2, t being its earlier time and G
/// a `censoring_curve`.
std::optional<Estimate> uno_concordance(const Outcome& outcome, const Vector& risk,
                                        const KaplanMeier& censoring, double horizon);

}  // namespace survsvm
