// The SVM with local invariances (Sanz, Reverter and Valim, equation 14). The intercept has no part in an
// invariance, though the equation prints one. Weights other than "none" are our extension.

#include "core/models/horizon.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor insvm_model() {
  return {
      .id = "insvm",
      .name = "Local-invariance SVM at a horizon (inSVM)",
      .summary =
          "Classifies who has the event by the horizon, and asks only that the score be level around each "
          "row censored earlier. Pick it to use those rows without guessing what became of them.",
      .kernels = {KernelType::gaussian},
      .parameters = {cost_parameter(100, Unit::per_row),
                     second_cost_parameter(10, Unit::per_row, "censoredCost", "Cost of an uneven score"),
                     {"epsilon", "Unevenness that costs nothing", 0.01, Unit::one, Range::non_negative},
                     choice_parameter("invariance", "Invariance", {"averaging", "gradient"}),
                     {"neighbourhood", "Width of the neighbourhood averaged over", 0.5, Unit::sigma},
                     choice_parameter("rows", "Rows with an invariance", {"unknown", "all"}),
                     horizon_parameter(),
                     weights_parameter({"none", "km", "proportional"})},
      .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
        const HorizonLabels known = label_at_horizon(data.outcome, spec);
        Margins margins(data);
        add_weighted_hinges(known, spec.number("cost"), margins);

        Invariances& invariances = margins.invariances;
        if (spec.choice("invariance") == "averaging")
          invariances = {Invariance::averaging, {}, spec.number("neighbourhood")};
        const bool everywhere = spec.choice("rows") == "all";
        for (int i = 0; i < data.outcome.size(); ++i) {
          if (everywhere || known.labels[i] == 0) invariances.rows.push_back(i);
        }
        const double epsilon = spec.number("epsilon");
        const double cost = spec.number("censoredCost");
        const Index atoms = invariances.atoms_with(data.x);
        for (Index atom = data.x.rows(); atom < atoms; ++atom) margins.within(atom, -epsilon, epsilon, cost);
        return margins;
      }};
}

}  // namespace survsvm
