#include "core/solver/hinge_problem.hpp"

#include <cmath>

namespace survsvm {

Vector atom_coefficients(const HingeProblem& problem, const Vector& multipliers) {
  Vector result = problem.linear.size() > 0 ? Vector(-problem.linear) : Vector::Zero(problem.offsets.rows());
  for (Index k = 0; k < multipliers.size(); ++k) problem.terms[k].u.add_to(result, multipliers[k]);
  return result;
}

double margin_scale(const std::vector<Term>& terms) {
  const auto bound = [](const Term& term) { return std::isfinite(term.lower) ? term.lower : term.upper; };
  double sum = 0;
  double singles = 0;
  for (const Term& term : terms) {
    sum += term.u.minus < 0 ? bound(term) : 0;
    singles += term.u.minus < 0 ? 1 : 0;
  }
  double spread = 0;
  for (const Term& term : terms) spread += std::abs(bound(term) - (term.u.minus < 0 ? sum / singles : 0));
  return spread > 0 ? spread / static_cast<double>(terms.size()) : 1;
}

}  // namespace survsvm
