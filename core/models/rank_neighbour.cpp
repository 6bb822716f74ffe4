// Ranking over neighbouring pairs, with the difference in time for a margin (Bender and Sonabend, 13.9).

#include "core/models/comparable.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor rank_neighbour_model() {
  return {.id = "rank-neighbour",
          .name = "Ranking SVM, nearest neighbours",
          .summary =
              "Compares each patient only with the last event before their own time. Pick it to study the "
              "published shortcut; all pairs are as quick here and usually more accurate.",
          .kernels = kEveryKernel,
          .parameters = {cost_parameter(1, Unit::time_per_row), first_as_event_parameter()},
          .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
            Margins margins(data);
            margins.constraints.pairs =
                neighbour_pairs(data.outcome, spec.number("cost"), spec.flag("firstAsEvent"));
            return margins;
          }};
}

}  // namespace survsvm
