#include "core/models/canonical_order.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/base/error.hpp"
#include "core/base/order.hpp"
#include "core/base/text.hpp"

namespace survsvm {

void require_finite(const Matrix& x, const std::vector<std::string>& names) {
  constexpr double kLargest = 1e100;
  for (Index j = 0; j < x.cols(); ++j) {
    if (x.col(j).squaredNorm() <= kLargest * kLargest) continue;
    Index row = 0;
    const double size = x.col(j).array().isNaN().select(kInfinity, x.col(j).cwiseAbs()).maxCoeff(&row);
    const std::string place = row_name(row) + " of " + TrainingSet{.names = names}.column_name(j);
    if (std::isnan(x(row, j)))
      throw Error("missing_value", place + " is missing. Fill it in or leave the row out.");
    throw Error("bad_value",
                place + " has size " + to_text(size) + ", too large to compute with. Rescale the column.");
  }
}

Rows check_and_sort(TrainingSet& data) {
  Matrix& x = data.x;
  if (x.cols() == 0) throw Error("no_features", "A model needs at least one predictor.");
  if (x.rows() != data.outcome.size()) {
    throw Error("length_mismatch", "The features have " + std::to_string(x.rows()) +
                                       " rows, but the outcome has " + std::to_string(data.outcome.size()) +
                                       ".");
  }
  if (!std::ranges::all_of(data.categories, [&](int column) { return column >= 0 && column < x.cols(); })) {
    throw Error("bad_input", "categories must list positions among the features, counted from 0.");
  }
  require_finite(x, data.names);

  const Vector times = data.outcome.times();
  Rows order = ascending_order(times);
  Vector mixture;
  for (auto first = order.begin(), last = first; first != order.end(); first = last) {
    last = std::find_if(first, order.end(), [&](int row) { return times[row] != times[*first]; });
    if (last - first == 1) continue;
    if (mixture.size() == 0) {
      mixture.setZero(x.rows());
      for (Index j = 0; j < x.cols(); ++j) mixture += std::log(3.0 + static_cast<double>(j)) * x.col(j);
    }
    std::ranges::sort(first, last, {}, [&](int row) {
      return std::tuple(data.outcome.upper[row], data.outcome.lower[row], mixture[row]);
    });
  }
  Vector column(x.rows());
  for (Index j = 0; j < x.cols(); ++j) {
    column = x.col(j);
    for (Index i = 0; i < x.rows(); ++i) x(i, j) = column[order[i]];
  }
  data.outcome = data.outcome.subset(order);
  return order;
}

}  // namespace survsvm
