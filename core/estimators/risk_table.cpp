#include "core/estimators/risk_table.hpp"

#include <algorithm>

#include "core/base/order.hpp"
#include "core/data/causes.hpp"

namespace survsvm {

RiskTable risk_table(const Outcome& outcome, int causes) {
  const Rows order = ascending_order(outcome.lower);
  const Index rows = outcome.size();
  RiskTable table{.time = Vector(rows), .at_risk = Vector(rows), .step = Rows(rows)};
  int steps = 0;
  for (Index position = 0; position < rows; ++position) {
    const int row = order[position];
    if (steps == 0 || outcome.lower[row] != table.time[steps - 1]) {
      table.time[steps] = outcome.lower[row];
      table.at_risk[steps++] = static_cast<double>(rows - position);
    }
    table.step[row] = steps - 1;
  }
  table.time.conservativeResize(steps);
  table.at_risk.conservativeResize(steps);
  table.events = Matrix::Zero(steps, std::max(causes, cause_count(outcome)));
  table.censored = Vector::Zero(steps);
  for (Index row = 0; row < rows; ++row) {
    const int cause = outcome.competing_cause(row);
    if (cause > 0 || outcome.event(row)) {
      ++table.events(table.step[row], cause);
    } else {
      ++table.censored[table.step[row]];
    }
  }
  return table;
}

}  // namespace survsvm
