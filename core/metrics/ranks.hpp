#pragma once

#include "core/base/types.hpp"

namespace survsvm {

/// Per row, how many distinct risks are lower than its own.
struct RiskRanks {
  Rows rank;
  int count = 0;
};

/// Throws unless there are `rows` risks and none is NaN.
RiskRanks risk_ranks(const Vector& risk, Index rows);

/// Throws as `risk_ranks` does.
void check_predictions(const Vector& predictions, Index rows);

}  // namespace survsvm
