#pragma once

#include "core/preprocess/table.hpp"

namespace survsvm {

/// Sixteen hexadecimal digits that tell one cohort from another. It is no cryptographic hash.
/// `rows` are in canonical order.
std::string fingerprint(const Dataset& data, const Rows& rows);

}  // namespace survsvm
