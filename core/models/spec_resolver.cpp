#include "core/models/spec_resolver.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "core/base/error.hpp"
#include "core/base/order.hpp"
#include "core/base/text.hpp"

namespace survsvm {
namespace {

std::string names_of(const auto& items, const auto& name_of) {
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(), std::identity(), name_of);
  return with_commas(names);
}

void fill_in_kernel(Kernel& kernel, double sigma) {
  if (kernel.type == KernelType::gaussian && !kernel.sigma) kernel.sigma = sigma;
  if (kernel.type == KernelType::polynomial && !kernel.degree) kernel.degree = 2;
  check_kernel(kernel);
}

void check_value(const Parameter& parameter, ParameterValue& value) {
  if (value.index() != parameter.typical.index()) {
    const std::array kinds{"a number", "true or false", "a word", "a kernel"};
    throw Error("bad_parameter", parameter.name + " must be " + kinds[parameter.typical.index()] + ".");
  }
  if (const auto* number = std::get_if<double>(&value)) parameter.check(*number);
  if (auto* kernel = std::get_if<Kernel>(&value))
    fill_in_kernel(*kernel, std::get<Kernel>(parameter.typical).sigma.value_or(1));
  if (const auto* word = std::get_if<std::string>(&value);
      word && std::ranges::count(parameter.choices, *word) == 0) {
    throw Error("bad_parameter", parameter.name + " must be one of " + with_commas(parameter.choices) +
                                     ", but is " + in_quotes(*word) + ".");
  }
}

/// The number of pairs in which an event comes strictly before another row's time.
double comparable_count(const Outcome& outcome) {
  double pairs = 0;
  double earlier = 0;
  double events = 0;
  for (Index i = 0; i < outcome.size(); ++i) {
    if (i > 0 && outcome.time(i) > outcome.time(i - 1)) earlier = events;
    pairs += earlier;
    events += outcome.event(i) ? 1 : 0;
  }
  return pairs;
}

}  // namespace

double SpecResolver::measure(Unit unit) const {
  const auto rows = static_cast<double>(data_.x.rows());
  switch (unit) {
    case Unit::per_row:
      return 1 / rows;
    case Unit::per_pair:
      return 1 / std::max(comparable_count(data_.outcome), 1.0);
    case Unit::rows:
      return rows;
    case Unit::time:
      return data_.outcome.typical_time();
    case Unit::time_per_row:
      return data_.outcome.typical_time() / rows;
    case Unit::upper_quartile: {
      const double quartile = quantile(data_.outcome.times(), 0.75);
      return quartile > 0 ? quartile : data_.outcome.typical_time();
    }
    default:
      return 1;
  }
}

double SpecResolver::size_of(Unit unit, const ModelSpec& spec) {
  if (unit == Unit::sigma) return spec.kernel.value_or(Kernel{}).sigma.value_or(1);
  if (!sizes_.contains(unit)) sizes_[unit] = measure(unit);
  return sizes_[unit];
}

void SpecResolver::resolve_kernel(const Descriptor& model, ModelSpec& spec, bool relative) {
  if (model.kernels.empty()) {
    if (spec.kernel && *spec.kernel != Kernel{})
      throw Error("bad_parameter", model.id + " is linear and takes no kernel.");
    spec.kernel.reset();
    return;
  }
  Kernel kernel = spec.kernel.value_or(Kernel{model.kernels.front()});
  if (std::ranges::count(model.kernels, kernel.type) == 0) {
    throw Error("bad_parameter",
                model.id + " takes these kernels only: " + names_of(model.kernels, kernel_name) + ".");
  }
  if (kernel.type == KernelType::gaussian && (relative || !kernel.sigma)) {
    if (!median_distance_) median_distance_ = median_distance(data_.x);
    kernel.sigma = kernel.sigma.value_or(1) * *median_distance_;
  }
  fill_in_kernel(kernel, 1);
  spec.kernel = kernel;
}

ModelSpec SpecResolver::resolve(ModelSpec spec, bool relative) {
  const Descriptor& model = find_model(spec.model);
  for (const auto& [name, value] : spec.parameters) {
    if (model.parameter(name) == nullptr) {
      throw Error("bad_parameter", model.id + " has no parameter \"" + name + "\". Its parameters are: " +
                                       names_of(model.parameters, &Parameter::name) + ".");
    }
  }
  resolve_kernel(model, spec, relative);
  for (const Parameter& parameter : model.parameters) {
    // Left open, so that the fit knows that it may fall back.
    if (relative && !parameter.fallbacks.empty() && !spec.parameters.contains(parameter.name)) continue;
    const auto [entry, defaulted] = spec.parameters.try_emplace(parameter.name, parameter.typical);
    if (auto* number = std::get_if<double>(&entry->second); number && (defaulted || relative)) {
      *number *= size_of(parameter.unit, spec);
    }
    check_value(parameter, entry->second);
  }
  return spec;
}

}  // namespace survsvm
