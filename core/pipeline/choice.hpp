// A model as a recipe names it, and the search over settings that this comes to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/types.hpp"
#include "core/models/descriptor.hpp"

namespace survsvm {

inline const std::string kRecommended = "recommended";

/// An axis of the recommended model: 1 for the additive kernel, and 0 for that kernel without its curves,
/// which is the linear kernel divided by twice the number of features.
inline const std::string kCurves = "curves";

struct GridAxis {
  std::string name;
  std::vector<double> values;
};

struct Choice {
  std::string id;
  std::string name;
  /// The settings that are fixed. Its model may be `kRecommended`.
  ModelSpec spec;
  std::vector<GridAxis> grid;
  /// Whether the numbers above are multiples of their parameters' units.
  bool relative = false;
  /// By default only the descriptors' grids are extended.
  std::optional<bool> extend_grid;
};

struct SearchAxis {
  std::string name;
  /// Ascending.
  std::vector<double> values;
  bool relative = true;
  bool extendable = true;
};

struct Search {
  /// The settings that are not tuned, with the kernel.
  ModelSpec fixed;
  /// Whether its numbers are multiples of their units.
  bool relative = false;
  /// Those that are plain numbers, by name; "sigma" among them. They override the above.
  std::map<std::string, double> absolute;
  /// The last changes fastest.
  std::vector<SearchAxis> axes;
  /// The middle of the grid (the lower of two) gives way only to a setting that beats it by this many
  /// standard errors.
  double caution = 0;
};

/// The unpenalised regression that the other models are compared with: "cox", or "aft" for intervals.
std::string textbook_model(bool intervals);

bool is_textbook(const Choice& choice);

/// The default comparison, or every model that suits the outcome.
std::vector<Choice> standard_choices(bool intervals, bool every_model);

/// Gives each choice its plain name and an id of its own. Throws for a model that cannot take the outcome.
std::vector<Choice> named_choices(std::vector<Choice> choices, bool intervals);

/// `events` are the training rows'; `horizon` is the recipe's, if it has one. Throws for a setting that the
/// model does not have.
Search search_for(const Choice& choice, bool intervals, Index events, std::optional<double> horizon);

}  // namespace survsvm
