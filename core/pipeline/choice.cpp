#include "core/pipeline/choice.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace survsvm {
namespace {

/// The recommended model is tuned gently: on a small cohort the best of a free search is mostly luck.
constexpr double kRecommendedCaution = 0.5;

/// A penalty stands for a prior belief, which each event outweighs a little more. So the cost, stated per
/// pair or per row, grows with the events, until the penalty no longer matters.
std::vector<double> recommended_costs(bool intervals, Index events) {
  const double middle = (intervals ? 10 : 1) * std::clamp(static_cast<double>(events) / 12, 10.0, 250.0);
  return {middle / 4, middle, middle * 4};
}

const Descriptor& descriptor_of(const Choice& choice, bool intervals) {
  if (choice.spec.model != kRecommended) return find_model(choice.spec.model);
  return find_model(intervals ? "time-svm" : "rank-squared");
}

bool has_sigma(const ModelSpec& spec) { return spec.kernel && spec.kernel->type == KernelType::gaussian; }

/// Numbers are checked here as the user gave them, since a fit sees them rescaled.
void check_settings(const Choice& choice, const Descriptor& descriptor, const ModelSpec& spec) {
  const auto refusal = [&](const std::string& name, const std::string& what) {
    return Error("bad_parameter", descriptor.name + " has no " + what + " " + in_quotes(name) + ".");
  };
  for (const auto& [name, value] : choice.spec.parameters) {
    const Parameter* const parameter = descriptor.parameter(name);
    if (parameter == nullptr) throw refusal(name, "parameter");
    if (const double* const number = std::get_if<double>(&value); number && parameter->is_number())
      parameter->check(*number);
  }
  for (const GridAxis& axis : choice.grid) {
    if (axis.name == kSigma && has_sigma(spec)) continue;
    const Parameter* const parameter = descriptor.parameter(axis.name);
    if (parameter == nullptr || !parameter->is_number()) throw refusal(axis.name, "number to tune called");
    for (const double value : axis.values) parameter->check(value);
  }
}

/// Adds the user's grid for a parameter; failing that its fixed value; failing that the usual grid.
void add_parameter(Search& search, const Choice& choice, const std::string& name, std::optional<double> fixed,
                   const std::vector<double>& usual) {
  const auto stated = std::ranges::find(choice.grid, name, &GridAxis::name);
  if (stated != choice.grid.end()) {
    const std::set<double> values(stated->values.begin(), stated->values.end());
    search.axes.push_back(
        {name, {values.begin(), values.end()}, choice.relative, choice.extend_grid.value_or(false)});
  } else if (fixed) {
    if (!choice.relative) search.absolute[name] = *fixed;
  } else if (!usual.empty()) {
    search.axes.push_back({name, usual, true, choice.extend_grid.value_or(true)});
  }
}

}  // namespace

std::string textbook_model(bool intervals) { return intervals ? "aft" : "cox"; }

bool is_textbook(const Choice& choice) {
  return choice.spec.model == textbook_model(false) || choice.spec.model == textbook_model(true);
}

std::vector<Choice> standard_choices(bool intervals, bool every_model) {
  std::vector<Choice> choices{{.spec = {kRecommended}}, {.spec = {textbook_model(intervals)}}};
  if (!every_model) return choices;
  for (const Descriptor& descriptor : registry()) {
    if (descriptor.id == textbook_model(intervals) || (intervals && !descriptor.takes_intervals)) continue;
    choices.push_back({.spec = {descriptor.id}});
  }
  return choices;
}

std::vector<Choice> named_choices(std::vector<Choice> choices, bool intervals) {
  std::set<std::string> ids;
  for (Choice& choice : choices) {
    const Descriptor& descriptor = descriptor_of(choice, intervals);
    if (intervals && !descriptor.takes_intervals) {
      std::vector<std::string> suited;
      for (const Choice& other : standard_choices(intervals, true)) suited.push_back(other.spec.model);
      throw Error("unsupported_censoring", descriptor.name + " (" + descriptor.id +
                                               ") needs exact or right-censored times, but some rows are "
                                               "left- or interval-censored. Choose among: " +
                                               with_commas(suited) + ".");
    }
    const std::string stem = choice.id.empty() ? choice.spec.model : choice.id;
    choice.id = stem;
    for (int copy = 2; !ids.insert(choice.id).second; ++copy) choice.id = stem + "-" + std::to_string(copy);
    choice.name = choice.spec.model == kRecommended ? "Recommended SVM" : descriptor.name;
    if (choice.id != choice.spec.model) choice.name += " (" + choice.id + ")";
  }
  return choices;
}

Search search_for(const Choice& choice, bool intervals, Index events, std::optional<double> horizon) {
  const Descriptor& descriptor = descriptor_of(choice, intervals);
  const bool recommended = choice.spec.model == kRecommended;
  Search search{.fixed = choice.spec, .relative = choice.relative};
  ModelSpec& spec = search.fixed;
  spec.model = descriptor.id;
  if (!spec.kernel && !descriptor.kernels.empty()) {
    spec.kernel = Kernel{recommended ? KernelType::additive : descriptor.kernels.front()};
  }
  check_settings(choice, descriptor, spec);
  if (recommended && choice.grid.empty()) search.caution = kRecommendedCaution;
  if (recommended && !choice.spec.kernel) search.axes.push_back({kCurves, {0, 1}, true, false});

  // A new width needs a new kernel matrix, and the first parameter is the one that warm starts follow.
  if (has_sigma(spec))
    add_parameter(search, choice, kSigma, spec.kernel.value_or(Kernel{}).sigma, kSigmaGrid);
  for (const Parameter& parameter : std::views::reverse(descriptor.parameters)) {
    const auto stated = spec.parameters.find(parameter.name);
    const double* const number =
        stated == spec.parameters.end() ? nullptr : std::get_if<double>(&stated->second);
    if (stated != spec.parameters.end() && number == nullptr) continue;
    if (number == nullptr && horizon && parameter.unit == Unit::upper_quartile) {
      search.absolute[parameter.name] = *horizon;
    }
    add_parameter(
        search, choice, parameter.name, number != nullptr ? std::optional(*number) : std::nullopt,
        recommended && parameter.name == "cost" ? recommended_costs(intervals, events) : parameter.grid);
  }
  return search;
}

}  // namespace survsvm
