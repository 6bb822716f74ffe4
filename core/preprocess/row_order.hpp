#pragma once

#include "core/preprocess/table.hpp"

namespace survsvm {

/// The rows by their outcome, then by their cells. Whatever is drawn or summed in this order is the same for
/// any order of the file's rows, and in any units.
Rows canonical_order(const Dataset& data, const Rows& rows);

/// Numbers the patients, from 0, along rows in canonical order. Rows that agree in every cell and in their
/// outcome are one patient, unless the table is so coarse that different patients would agree that often.
Rows patient_numbers(const Dataset& data, const Rows& order);

}  // namespace survsvm
