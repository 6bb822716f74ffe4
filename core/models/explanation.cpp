#include "core/models/explanation.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/models/descriptor.hpp"
#include "core/models/horizon.hpp"

namespace survsvm {
namespace {

Margins margins_of(const TrainingSet& data, const ModelSpec& spec) {
  Statement statement = find_model(spec.model).state(data, spec);
  if (auto* margins = std::get_if<Margins>(&statement)) return std::move(*margins);
  Margins margins(data);
  if (const auto* corrected = std::get_if<CorrectedMargins>(&statement)) {
    const Correction& correction = corrected->correction;
    for (Index i = 0; i < data.x.rows(); ++i) margins.classify(i, correction.classes[i] > 0, correction.cost);
  }
  return margins;
}

}  // namespace

Explanation explain_fit(const TrainingSet& data, const Rows& order, const ModelSpec& spec,
                        const Vector& values, double intercept) {
  constexpr int kMostRows = 500;
  const Index rows = data.x.rows();
  if (rows > kMostRows)
    throw Error("too_large", "A fit is explained term by term for up to " + to_text(kMostRows) + " rows.");
  const Margins margins = margins_of(data, spec);
  const std::vector<Term> terms = margins.constraints.listed();
  const double edge = margins.squared ? 0 : 0.005 * margin_scale(terms);
  Vector scores = values;
  scores.head(rows).array() += intercept;

  Explanation result;
  for (const Term& term : terms) {
    const auto [plus, minus] = term.u;
    const double value = term.u.of(scores);
    ExplainedTerm explained{TermKind::value, 0,     {},        term.lower,
                            term.upper,      value, term.cost, term.slack(value)};
    const double near = std::min(edge, plus < rows ? kInfinity : (term.upper - term.lower) / 10);
    explained.support = value <= term.lower + near || value >= term.upper - near;
    if (plus >= rows) {
      explained.kind = TermKind::invariance;
      explained.row =
          order[margins.invariances.rows[(plus - rows) / margins.invariances.atoms_per_row(data.x.cols())]];
    } else {
      explained.row = order[plus];
    }
    if (minus >= 0) {
      explained.kind = TermKind::difference;
      explained.other = order[minus];
    }
    result.terms.push_back(explained);
  }
  if (spec.parameters.contains("horizon")) {
    const auto [labels, event_free] = label_at_horizon(data.outcome, spec);
    result.labels.resize(rows);
    result.weights.resize(rows);
    for (Index i = 0; i < rows; ++i) {
      result.labels[order[i]] = labels[i];
      result.weights[order[i]] = event_free[i];
    }
  }
  return result;
}

}  // namespace survsvm
