#include "core/models/descriptor.hpp"
#include "wasm/bindings/data_codec.hpp"
#include "wasm/bindings/model_codec.hpp"
#include "wasm/bindings/operations.hpp"

namespace survsvm {

SURVSVM_ENUM(Orientation, "risk", "time", "logTime")
SURVSVM_ENUM(Unit, "one", "perRow", "perPair", "rows", "time", "timePerRow", "sigma", "upperQuartile")
SURVSVM_ENUM(Range, "positive", "positiveOrInfinite", "nonNegative", "zeroToOne", "belowHalf")
SURVSVM_ENUM(TermKind, "value", "difference", "invariance")
SURVSVM_FIELDS(ExplainedTerm, kind, row, other, lower, upper, value, cost, slack, support)
SURVSVM_FIELDS(Explanation, terms, labels, weights)

namespace {

Json describe_parameter(const Parameter& parameter) {
  Json node;
  node["name"] = parameter.name;
  node["label"] = parameter.label;
  node["kind"] = std::array{"number", "flag", "choice", "kernel"}[parameter.typical.index()];
  node["typical"] = parameter_to_json(parameter.typical);
  node["unit"] = parameter.unit;
  node["followsTime"] = parameter.follows_time();
  node["range"] = parameter.range;
  node["grid"] = parameter.grid;
  node["choices"] = parameter.choices;
  return node;
}

Json describe_models(const Json& /*input*/) {
  Json result;
  result["sigmaGrid"] = kSigmaGrid;
  for (const Descriptor& model : registry()) {
    Json& node = result["models"].emplace_back();
    node["id"] = model.id;
    node["name"] = model.name;
    node["summary"] = model.summary;
    node["orientation"] = model.orientation;
    node["kernels"] = model.kernels;
    node["takesIntervals"] = model.takes_intervals;
    for (const Parameter& parameter : model.parameters)
      node["parameters"].push_back(describe_parameter(parameter));
  }
  return result;
}

Json fit_model(const Json& input) {
  TrainingSet data{input.at("features").get<Matrix>(), input.at("outcome").get<Outcome>(), {}, {}};
  read_field(input, "categories", data.categories);
  const Json options = input.value("options", Json::object());
  Fitter fitter(std::move(data), options.get<FitOptions>());
  Json result = fitter.fit(input.at("spec").get<ModelSpec>());
  if (options.value("explain", false)) result.update(Json(fitter.explain()));
  return result;
}

Json predict_scores(const Json& input) {
  const Prediction prediction = predict(input.at("model").get<Model>(), input.at("features").get<Matrix>());
  Json result;
  result["risk"] = prediction.risk;
  if (prediction.time) result["time"] = *prediction.time;
  return result;
}

}  // namespace

Operations model_operations() {
  return {{"describe", describe_models}, {"fit", fit_model}, {"predict", predict_scores}};
}

}  // namespace survsvm
