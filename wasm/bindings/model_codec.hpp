#pragma once

#include "core/models/fitter.hpp"
#include "wasm/bindings/codec.hpp"

namespace survsvm {

SURVSVM_ENUM(KernelType, SURVSVM_KERNEL_NAMES)
void to_json(Json& node, const Kernel& kernel);
void from_json(const Json& node, Kernel& kernel);

/// An infinite number crosses as null.
Json parameter_to_json(const ParameterValue& value);

/// `{model, kernel, ...parameters}`.
void to_json(Json& node, const ModelSpec& spec);
void from_json(const Json& node, ModelSpec& spec);

void to_json(Json& node, const Model& model);
void from_json(const Json& node, Model& model);

SURVSVM_FIELDS(SolverSummary, converged, objective, gap, iterations)
SURVSVM_FIELDS(FitOptions, tolerance, exact_rows, rank)

}  // namespace survsvm
