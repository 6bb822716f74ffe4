// The unpenalised regressions, which need no tuning but exist only where there are events enough.
#pragma once

#include "core/pipeline/scorer.hpp"

namespace survsvm {

/// With fewer events per coefficient, an unpenalised fit is mostly noise if it exists at all.
inline constexpr Index kEventsPerCoefficient = 3;

/// Leaves out columns that repeat others, as R does, and says so. Throws "too_few_events", or as the model
/// does.
Scorer fit_textbook(const Problem& problem, const ModelSpec& spec, Diagnostics& diagnostics);

/// For a model that has no penalised form: screens the columns until it can be fitted.
Scorer fit_on_fewer_columns(const Problem& problem, const ModelSpec& spec, Diagnostics& diagnostics);

/// Ridge Cox, with the settings of a choice of the textbook model.
Choice ridge_choice(const Choice& cox);

/// Throws unless the preparation has few enough features for the outcome's events.
void require_events(const Preparation& preparation, const Outcome& outcome);

/// The warning for features that `drop_aliased` removed.
Diagnostic aliased_columns(const std::vector<std::string>& names);

}  // namespace survsvm
