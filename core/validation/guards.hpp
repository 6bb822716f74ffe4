#pragma once

#include "core/validation/protocol.hpp"

namespace survsvm {

/// Doubts about a cohort that no model has to be fitted for: likely leaks, repeated patients, few events.
/// They change no result. `rows` are in canonical order.
Diagnostics cohort_warnings(const Dataset& data, const Rows& rows, const Protocol& protocol);

/// For folds that the user gave: a warning if copies of one row lie in different folds.
std::optional<Diagnostic> shared_patients(const Dataset& data, const Vector& assignment);

}  // namespace survsvm
