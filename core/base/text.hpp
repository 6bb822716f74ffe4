// Pieces of the sentences that the core reports.
#pragma once

#include <string>
#include <vector>

#include "core/base/types.hpp"

namespace survsvm {

/// A number as a message shows it: up to `digits` significant digits, no trailing zeros.
std::string to_text(double value, int digits = 7);

/// With three decimals, and a true minus sign.
std::string three_places(double value);

/// "1 event", "2 events".
std::string counted(Index count, const std::string& noun);

/// "Row 1" for row 0.
std::string row_name(Index row);

std::string in_quotes(const std::string& name);

/// Our own names, all of them, with commas between.
std::string with_commas(const std::vector<std::string>& names);

/// The user's names: the first few in quotation marks, and the number of the rest.
std::string listed(const std::vector<std::string>& names);

}  // namespace survsvm
