// Pieces of the sentences that an analysis reports.
#pragma once

#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/types.hpp"

namespace survsvm {

/// "1 event", "2 events".
std::string counted(Index count, const std::string& noun);

/// The first few names in quotation marks, and the number of the rest.
std::string listed(const std::vector<std::string>& names);

Diagnostic aliased_columns(const std::vector<std::string>& names);

}  // namespace survsvm
