#include "core/metrics/ranks.hpp"

#include <cmath>

#include "core/base/error.hpp"
#include "core/base/order.hpp"
#include "core/base/text.hpp"

namespace survsvm {

void check_predictions(const Vector& predictions, Index rows) {
  if (predictions.size() != rows) {
    throw Error("length_mismatch", "The outcome has " + std::to_string(rows) + " rows, but there are " +
                                       std::to_string(predictions.size()) + " predictions.");
  }
  for (Index row = 0; row < rows; ++row) {
    if (std::isnan(predictions[row])) {
      throw Error("missing_value", row_name(row) + " has no risk. Leave the row out.");
    }
  }
}

RiskRanks risk_ranks(const Vector& risk, Index rows) {
  check_predictions(risk, rows);
  RiskRanks ranks{Rows(rows)};
  double previous = kMissing;
  for (const int row : ascending_order(risk)) {
    if (risk[row] != previous) ++ranks.count;
    previous = risk[row];
    ranks.rank[row] = ranks.count - 1;
  }
  return ranks;
}

}  // namespace survsvm
