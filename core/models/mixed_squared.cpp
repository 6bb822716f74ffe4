// Squared ranking mixed with squared regression on log times: FastSurvivalSVM at a rank_ratio below 1.

#include <cmath>

#include "core/base/error.hpp"
#include "core/models/comparable.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor mixed_squared_model() {
  return {.id = "mixed-squared",
          .name = "Ranking and log-time SVM, squared loss",
          .summary =
              "Mixes the squared ranking loss with regression on the logarithm of time. Pick it to reproduce "
              "scikit-survival's FastSurvivalSVM with a rank ratio below 1.",
          .orientation = Orientation::log_time,
          .kernels = kEveryKernel,
          .parameters = {cost_parameter(20, Unit::per_pair),
                         {"rankRatio", "Share of the cost that goes to ranking", 0.5, Unit::one,
                          Range::zero_to_one},
                         {"fitIntercept", "Fit an intercept", true}},
          .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
            const Outcome& outcome = data.outcome;
            if (outcome.time(0) == 0) {
              throw Error(
                  "zero_time",
                  "This model takes the logarithm of time, but some times are 0. Give those rows a small "
                  "positive time, such as half a unit, or choose another model.");
            }
            const double rank_cost = spec.number("cost") * spec.number("rankRatio");
            const double time_cost = spec.number("cost") - rank_cost;
            Margins margins(data);
            margins.squared = true;
            if (!spec.flag("fitIntercept")) margins.constraints.intercept_atoms = 0;
            if (rank_cost > 0) margins.constraints.pairs = reversed(all_pairs(outcome, rank_cost));
            for (Index i = 0; i < outcome.size(); ++i) {
              margins.within(i, std::log(outcome.lower[i]), std::log(outcome.upper[i]), time_cost);
            }
            return margins;
          }};
}

}  // namespace survsvm
