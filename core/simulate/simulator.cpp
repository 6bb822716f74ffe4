#include "core/simulate/simulator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace survsvm {
namespace {

constexpr int kFrailtyGroups = 5;
/// Keeps every hazard ratio finite.
constexpr double kLargestRisk = 300;

void require_within(const std::string& name, double value, double least, double most) {
  if (std::isnan(value) || value < least || value > most) {
    throw Error("bad_parameter", "The simulation's " + name + " must be from " + to_text(least) + " to " +
                                     to_text(most, 9) + ", but is " + to_text(value, 9) + ".");
  }
}

void check_simulation(const Simulation& s) {
  require_within("number of rows", s.rows, 1, 1e6);
  require_within("number of features", s.features, 1, 1e5);
  require_within("number of cells (rows times features)", static_cast<double>(s.rows) * s.features, 1, 3e7);
  require_within("number of correlations", s.correlations.size(), 1, 1e5);
  for (const double correlation : s.correlations) require_within("correlation", correlation, 0, 1);
  if (s.coefficients.size() > 0 && s.coefficients.size() != s.features) {
    throw Error("length_mismatch", "The simulation needs one coefficient for each of its features.");
  }
  for (const double coefficient : s.coefficients) require_within("coefficient", coefficient, -10, 10);
  require_within("effect", s.effect, -10, 10);
  require_within("non-linear effect", s.nonlinear, -10, 10);
  require_within("competing effect", s.competing_effect, -10, 10);
  require_within("frailty", s.frailty, 0, 10);
  require_within("horizon", s.horizon, 1e-6, 1e6);
  require_within("shape", s.shape, -50 / s.horizon, 50 / s.horizon);
  require_within("survival", s.survival, 0.001, 0.999);
  require_within("censoring", s.censoring, 0, 1);
  require_within("competing share", s.competing, 0, 0.999);
  require_within("number of visits", s.visits, 0, 1000);
  if (s.visits > 0 && s.competing > 0) {
    throw Error("bad_parameter", "A simulation can have visits or a competing cause, but not both.");
  }
}

/// The cumulative hazard at rate 1.
double gompertz_hazard(double shape, double time) {
  return shape == 0 ? time : std::expm1(shape * time) / shape;
}

double u_shape(double z) { return (z * z - 1) / std::numbers::sqrt2; }

double frailty_of(int group, double frailty) { return (group - (kFrailtyGroups - 1) / 2.0) * frailty; }

double bounded_ratio(double risk) { return std::exp(std::clamp(risk, -kLargestRisk, kLargestRisk)); }

struct Node {
  double value;
  double weight;
};

/// A normal distribution by the trapezoid rule, whose error for smooth integrands falls exponentially.
std::vector<Node> normal_nodes(double deviation) {
  if (deviation == 0) return {{0, 1}};
  std::vector<Node> nodes;
  constexpr double kStep = 0.1;
  for (int i = -60; i <= 60; ++i) {
    const double z = i * kStep;
    nodes.push_back({deviation * z, kStep * std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi)});
  }
  return nodes;
}

/// The mean survival of a population whose hazard ratios are `ratios`.
double mean_survival(const std::vector<Node>& ratios, double hazard) {
  double sum = 0;
  for (const Node& ratio : ratios) sum += ratio.weight * std::exp(-hazard * ratio.value);
  return sum;
}

/// The cumulative baseline hazard that leaves this mean survival, by bisection of its logarithm.
double hazard_for(const std::vector<Node>& ratios, double survival) {
  double low = -kLargestRisk - 20;
  double high = kLargestRisk + 20;
  while (high - low > 1e-9) {
    const double middle = (low + high) / 2;
    (mean_survival(ratios, std::exp(middle)) > survival ? low : high) = middle;
  }
  return std::exp(low);
}

/// The distribution of exp(risk). Given the first feature, the rest of the linear part is normal.
std::vector<Node> hazard_ratios(const Simulation& s, const Vector& means, const Rows& block) {
  const Vector& beta = s.coefficients;
  Vector block_sums = Vector::Zero(s.correlations.size());
  double variance = 0;
  for (Index j = 0; j < beta.size(); ++j) {
    block_sums[block[j]] += beta[j];
    variance += (1 - s.correlations[block[j]]) * beta[j] * beta[j];
  }
  variance += s.correlations.dot(block_sums.cwiseAbs2());
  const bool curved = s.nonlinear != 0;
  const double along_first = curved ? beta[0] + s.correlations[0] * (block_sums[0] - beta[0]) : 0;
  const std::vector<Node> rest = normal_nodes(std::sqrt(std::max(0.0, variance - along_first * along_first)));
  const int groups = s.frailty > 0 ? kFrailtyGroups : 1;
  const double mean = beta.dot(means);

  // Nodes that nearly coincide are merged at their mean, which moves a survival by less than 1e-5.
  constexpr double kBin = 0.025;
  std::vector<Node> ratios(static_cast<int>(2 * kLargestRisk / kBin) + 1);
  for (const Node& first : normal_nodes(curved ? 1 : 0)) {
    for (int group = 0; group < groups; ++group) {
      const double known = mean + along_first * first.value + s.nonlinear * u_shape(first.value) +
                           frailty_of(group, s.frailty);
      for (const Node& other : rest) {
        const double risk = std::clamp(known + other.value, -kLargestRisk, kLargestRisk);
        const double weight = first.weight * other.weight / groups;
        Node& bin = ratios[static_cast<int>((risk + kLargestRisk) / kBin)];
        bin = {bin.value + weight * risk, bin.weight + weight};
      }
    }
  }
  std::erase_if(ratios, [](const Node& bin) { return bin.weight == 0; });
  for (Node& bin : ratios) bin.value = std::exp(bin.value / bin.weight);
  return ratios;
}

/// The probability that a row which drops out does so before its event, by the midpoint rule.
double survival_at_dropout(const Simulation& s, const std::vector<Node>& ratios, double rate) {
  constexpr int kPoints = 200;
  double sum = 0;
  for (int i = 0; i < kPoints; ++i) {
    const double share = (i + 0.5) / kPoints;
    const double near = s.skew == Skew::positive ? share : 1 - share;
    const double density = s.skew == Skew::zero ? 1 : 30 * near * std::pow(1 - near, 4);
    sum += density * mean_survival(ratios, rate * gompertz_hazard(s.shape, share * s.horizon));
  }
  return sum / kPoints;
}

/// The second least of six uniform numbers is Beta(2, 5), and the fifth is Beta(5, 2).
double dropout_share(Skew skew, Random& random) {
  std::array<double, 6> draws{};
  for (double& draw : draws) draw = random.uniform();
  if (skew == Skew::zero) return draws[0];
  std::ranges::sort(draws);
  return draws[skew == Skew::positive ? 1 : 4];
}

}  // namespace

double gompertz_time(double shape, double rate, double uniform) {
  const double z = -std::log(uniform) / rate;
  if (shape == 0) return z;
  return shape * z > -1 ? std::log1p(shape * z) / shape : kInfinity;
}

Simulator::Simulator(Simulation settings) : settings_(std::move(settings)) {
  Simulation& s = settings_;
  check_simulation(s);
  // The means belong to the population, so they do not follow a cohort's seed.
  Random random(0);
  means_.resize(s.features);
  for (double& mean : means_) mean = 0.03 + 0.03 * random.uniform();

  const auto blocks = static_cast<int>(s.correlations.size());
  Vector leading = Vector::Zero(s.features);
  for (int block = 0; block < std::min(blocks, s.features); ++block) {
    leading[std::ssize(block_)] = s.effect;
    block_.insert(block_.end(), s.features / blocks + (block < s.features % blocks ? 1 : 0), block);
  }
  if (s.coefficients.size() == 0) s.coefficients = leading;

  const double whole = gompertz_hazard(s.shape, s.horizon);
  const std::vector<Node> ratios = hazard_ratios(s, means_, block_);
  rate_ = hazard_for(ratios, s.survival) / whole;
  const double most = survival_at_dropout(s, ratios, rate_);
  if (s.censoring > most) {
    throw Error("bad_parameter", "With this survival and skew, at most " + to_text(std::floor(100 * most)) +
                                     "% of rows can be censored before their event. Ask for less censoring.");
  }
  dropout_ = s.censoring / most;
  if (s.competing > 0) {
    std::vector<Node> competing = normal_nodes(s.competing_effect);
    for (Node& node : competing) node.value = std::exp(node.value);
    competing_rate_ = hazard_for(competing, 1 - s.competing) / whole;
  }
}

SimulatedCohort Simulator::draw(Random& random) const {
  const Simulation& s = settings_;
  SimulatedCohort cohort{{.x = Matrix(s.rows, s.features)}, Vector(s.rows), Vector(s.rows), Vector(s.rows)};
  for (int j = 0; j < s.features; ++j) cohort.data.names.push_back("x" + std::to_string(j + 1));
  const Vector shared_part = s.correlations.cwiseSqrt();
  const Vector own_part = (1 - s.correlations.array()).sqrt();
  Vector z(s.features);
  Vector lower(s.rows);
  Vector upper = Vector::Constant(s.rows, kInfinity);
  std::vector<int> competing(s.rows);
  for (int row = 0; row < s.rows; ++row) {
    double shared = 0;
    for (int j = 0; j < s.features; ++j) {
      if (j == 0 || block_[j] != block_[j - 1]) shared = random.normal();
      z[j] = shared_part[block_[j]] * shared + own_part[block_[j]] * random.normal();
    }
    cohort.data.x.row(row) = z + means_;
    cohort.risk[row] = s.coefficients.dot(z + means_) + s.nonlinear * u_shape(z[0]) +
                       frailty_of(row % kFrailtyGroups, s.frailty);
    cohort.competing_risk[row] = s.competing_effect * z[s.features - 1];

    const double event = gompertz_time(s.shape, rate_ * bounded_ratio(cohort.risk[row]), random.uniform());
    const double other =
        gompertz_time(s.shape, competing_rate_ * std::exp(cohort.competing_risk[row]), random.uniform());
    const double early_end = s.horizon * dropout_share(s.skew, random);
    const double end = random.uniform() < dropout_ ? early_end : s.horizon;
    const double phase = random.uniform();
    cohort.event_time[row] = event;
    lower[row] = std::min({event, other, end});
    if (lower[row] == event) upper[row] = event;
    competing[row] = lower[row] == other && other < event ? 1 : 0;
    if (s.visits > 0 && lower[row] == event) {
      // The end of follow-up is a last visit.
      const double spacing = s.horizon / s.visits;
      const double next = std::ceil(event / spacing - phase);
      lower[row] = next > 0 ? (next - 1 + phase) * spacing : -kInfinity;
      upper[row] = std::min((next + phase) * spacing, end);
    }
  }
  if (s.competing == 0) competing.clear();
  const Vector seen = upper.array().isFinite().cast<double>();
  cohort.data.outcome =
      s.visits > 0 ? Outcome::from_bounds(lower, upper) : Outcome::from_times(lower, seen, competing);
  return cohort;
}

// Both causes have one shape, so a row's hazards keep their proportion.
Vector Simulator::true_incidence(const SimulatedCohort& cohort, double time) const {
  Vector incidence(cohort.risk.size());
  for (Index row = 0; row < incidence.size(); ++row) {
    const double own = rate_ * bounded_ratio(cohort.risk[row]);
    const double total = own + competing_rate_ * std::exp(cohort.competing_risk[row]);
    incidence[row] = -std::expm1(-total * gompertz_hazard(settings_.shape, time)) * own / total;
  }
  return incidence;
}

}  // namespace survsvm
