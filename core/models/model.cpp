#include "core/models/model.hpp"

#include "core/models/canonical_order.hpp"
#include "core/models/descriptor.hpp"

namespace survsvm {

Prediction predict(const Model& model, const Matrix& x) {
  if (x.cols() != model.feature_count) {
    throw Error("length_mismatch", "The model was fitted on " + std::to_string(model.feature_count) +
                                       " columns, but got " + std::to_string(x.cols()) + ".");
  }
  require_finite(x);
  Vector score = evaluate(model.function, x).array() + model.intercept;
  if (!score.allFinite()) throw overflow_error();
  const Orientation orientation = find_model(model.spec.model).orientation;
  Prediction result{risk_sign(orientation) * score, {}};
  if (orientation == Orientation::time) result.time = std::move(score);
  // Eigen's own exp treats the last rows differently from the rest.
  if (orientation == Orientation::log_time)
    result.time = result.risk.unaryExpr([](double risk) { return std::exp(-risk); });
  return result;
}

}  // namespace survsvm
