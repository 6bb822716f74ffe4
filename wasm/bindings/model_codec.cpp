#include "wasm/bindings/model_codec.hpp"

#include <cmath>

namespace survsvm {

SURVSVM_ENUM(Invariance, "gradient", "averaging")
SURVSVM_FIELDS(Invariances, kind, rows, width)
SURVSVM_FIELDS(Functionals, kernel, centres, ranges, invariances)
SURVSVM_FIELDS(WeightedSum, degree, weights)
SURVSVM_FIELDS(ColumnCurve, slope, knots, heights)
SURVSVM_FIELDS(AdditiveFunction, curves)
SURVSVM_FIELDS(KernelExpansion, functionals, coefficients)

void to_json(Json& node, const Kernel& kernel) {
  node["type"] = kernel.type;
  if (kernel.sigma) node["sigma"] = *kernel.sigma;
  if (kernel.degree) node["degree"] = *kernel.degree;
}

void from_json(const Json& node, Kernel& kernel) {
  if (!node.contains("type"))
    throw Error("bad_parameter", "A kernel is an object such as { type: \"linear\" }.");
  kernel = {node.at("type").get<KernelType>()};
  for (const auto& [name, value] : node.items()) {
    if (name == "type" || value.is_null()) continue;
    if (name != "sigma" && name != "degree") {
      throw Error("bad_parameter",
                  "A kernel has no setting \"" + name + "\". The gaussian has sigma, the polynomial degree.");
    }
    if (!value.is_number()) throw Error("bad_parameter", name + " must be a number.");
    const double number = value.get<double>();
    if (name == "sigma") kernel.sigma = number;
    if (name == "degree")
      kernel.degree = number == std::round(number) && std::abs(number) < 1000 ? static_cast<int>(number) : 0;
  }
  check_kernel(kernel);
}

Json parameter_to_json(const ParameterValue& value) {
  if (value == ParameterValue(kInfinity)) return nullptr;
  return std::visit([](const auto& alternative) { return Json(alternative); }, value);
}

void to_json(Json& node, const ModelSpec& spec) {
  node["model"] = spec.model;
  if (spec.kernel) node["kernel"] = *spec.kernel;
  for (const auto& [name, value] : spec.parameters) node[name] = parameter_to_json(value);
}

void from_json(const Json& node, ModelSpec& spec) {
  if (!node.contains("model") || !node.at("model").is_string()) {
    throw Error("unknown_model", "Name the model, as in { model: \"cox\" }.");
  }
  spec = {node.at("model").get<std::string>(), {}, {}};
  read_field(node, "kernel", spec.kernel);
  for (const auto& [name, value] : node.items()) {
    if (name == "model" || name == "kernel") continue;
    ParameterValue& parameter = spec.parameters[name];
    if (value.is_null() || value.is_number()) {
      parameter = value.is_null() ? kInfinity : value.get<double>();
    } else if (value.is_boolean()) {
      parameter = value.get<bool>();
    } else if (value.is_string()) {
      parameter = value.get<std::string>();
    } else if (value.is_object()) {
      parameter = value.get<Kernel>();
    } else {
      throw Error("bad_parameter", name + " takes one value, not a list.");
    }
  }
}

void to_json(Json& node, const Model& model) {
  node["spec"] = model.spec;
  node["featureCount"] = model.feature_count;
  node["function"] = std::visit([](const auto& form) { return Json(form); }, model.function);
  node["function"]["form"] = std::array{"weights", "curves", "expansion"}[model.function.index()];
  node["intercept"] = model.intercept;
  node["summary"] = model.summary;
  node["approximationRank"] = model.approximation_rank;
  node["standardErrors"] = model.standard_errors;
  node["diagnostics"] = model.diagnostics;
}

void from_json(const Json& node, Model& model) {
  if (!node.contains("spec") || !node.contains("function"))
    throw Error("bad_model", "This is not a fitted model.");
  node.at("spec").get_to(model.spec);
  node.at("featureCount").get_to(model.feature_count);
  node.at("intercept").get_to(model.intercept);
  const Json& function = node.at("function");
  const int form = position_among(function.at("form"), {"weights", "curves", "expansion"});
  if (form == 0) model.function = function.get<WeightedSum>();
  if (form == 1) model.function = function.get<AdditiveFunction>();
  if (form == 2) model.function = function.get<KernelExpansion>();
  read_field(node, "summary", model.summary);
  read_field(node, "approximationRank", model.approximation_rank);
  read_field(node, "standardErrors", model.standard_errors);
  read_field(node, "diagnostics", model.diagnostics);
}

}  // namespace survsvm
