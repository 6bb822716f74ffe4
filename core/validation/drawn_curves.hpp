#pragma once

#include "core/estimators/group_curves.hpp"

namespace survsvm {

/// The same curves with no more steps than a drawing can show. The steps that stay are exact.
GroupCurves thinned(GroupCurves curves);

}  // namespace survsvm
