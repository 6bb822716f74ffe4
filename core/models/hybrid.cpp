// Censored regression and neighbour ranking in one problem. As published, the pairs rank risk while the rows
// fit time, and the two pull against each other; here the pairs are reversed.

#include "core/base/error.hpp"
#include "core/models/comparable.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor hybrid_model() {
  return {
      .id = "hybrid",
      .name = "Hybrid SVM, time and ranking",
      .summary =
          "Predicts the time of the event while also keeping neighbours in time in the right order. "
          "Pick it when both the predicted times and their order matter.",
      .orientation = Orientation::time,
      .kernels = kEveryKernel,
      .parameters = {second_cost_parameter(1, Unit::time_per_row, "rankCost", "Cost of a pair out of order"),
                     [] {
                       Parameter cost =
                           cost_parameter(10, Unit::time_per_row, "timeCost", "Cost of an error in time");
                       cost.range = Range::non_negative;
                       return cost;
                     }(),
                     first_as_event_parameter()},
      .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
        const double rank_cost = spec.number("rankCost");
        const double time_cost = spec.number("timeCost");
        if (rank_cost == 0 && time_cost == 0)
          throw Error("bad_parameter", "rankCost and timeCost cannot both be 0.");
        Margins margins(data);
        if (rank_cost > 0) {
          margins.constraints.pairs =
              reversed(neighbour_pairs(data.outcome, rank_cost, spec.flag("firstAsEvent")));
        }
        for (Index i = 0; i < data.outcome.size(); ++i) {
          margins.within(i, data.outcome.lower[i], data.outcome.upper[i], time_cost);
        }
        return margins;
      }};
}

}  // namespace survsvm
