// What the page, the package and the command line know of a model.
#pragma once

#include <string>
#include <vector>

#include "core/models/spec.hpp"
#include "core/models/statement.hpp"

namespace survsvm {

/// What a score means. `log_time` is the logarithm of a time.
enum class Orientation { risk, time, log_time };

/// What a score is multiplied by to give a risk.
inline double risk_sign(Orientation orientation) { return orientation == Orientation::risk ? 1 : -1; }

/// What a parameter's default and grid are multiples of. Stated so, a good value does not move with the
/// number of rows or the unit of time. "Time" is the median of the positive training times.
enum class Unit { one, per_row, per_pair, rows, time, time_per_row, sigma, upper_quartile };

enum class Range { positive, positive_or_infinite, non_negative, zero_to_one, below_half };

/// Its kind (number, flag, choice or kernel) is that of `typical`.
struct Parameter {
  std::string name;
  std::string label;
  /// The default; a number is in `unit`.
  ParameterValue typical;
  Unit unit = Unit::one;
  Range range = Range::positive;
  /// Values worth trying, ascending, in `unit`. Empty if it is not tuned by default.
  std::vector<double> grid;
  std::vector<std::string> choices;
  /// Tried in turn if the parameter was left to its default and that gave a constant score.
  std::vector<double> fallbacks;

  [[nodiscard]] bool is_number() const { return std::holds_alternative<double>(typical); }
  /// Whether its value scales with the unit of the times.
  [[nodiscard]] bool follows_time() const {
    return unit == Unit::time || unit == Unit::time_per_row || unit == Unit::upper_quartile;
  }
  /// Throws unless the number is in `range`.
  void check(double value) const;
};

struct Descriptor {
  std::string id;
  /// The plain name that the page shows.
  std::string name;
  /// Two sentences: what it does, and when to pick it.
  std::string summary;
  Orientation orientation = Orientation::risk;
  /// The default first. Empty for a model that is always linear.
  std::vector<KernelType> kernels;
  /// Whether it takes left- and interval-censored rows.
  bool takes_intervals = false;
  std::vector<Parameter> parameters;
  /// Poses the problem, given a resolved spec.
  Statement (*state)(const TrainingSet&, const ModelSpec&) = nullptr;
  bool needs_events = true;

  /// Null if there is none of that name.
  [[nodiscard]] const Parameter* parameter(const std::string& called) const;
};

inline const std::vector<KernelType> kEveryKernel{KernelType::linear, KernelType::gaussian,
                                                  KernelType::polynomial, KernelType::clinical,
                                                  KernelType::additive};

/// Widths of the Gaussian kernel worth trying, as multiples of the median distance between rows.
inline const std::vector<double> kSigmaGrid{0.5, 1, 2};

const std::vector<Descriptor>& registry();
/// Throws for an unknown id.
const Descriptor& find_model(const std::string& id);

}  // namespace survsvm
