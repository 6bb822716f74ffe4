#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/models/descriptor.hpp"

// One line per model: the function, in a file of its own, that returns its descriptor.
// clang-format off
#define SURVSVM_MODELS(MODEL) \
  MODEL(cox_model)            \
  MODEL(kernel_cox_model)     \
  MODEL(aft_model)            \
  MODEL(rank_squared_model)   \
  MODEL(rank_hinge_model)     \
  MODEL(rank_neighbour_model) \
  MODEL(mixed_squared_model)  \
  MODEL(time_svm_model)       \
  MODEL(hybrid_model)         \
  MODEL(wsvm_model)           \
  MODEL(psvm_model)           \
  MODEL(lupi_model)           \
  MODEL(insvm_model)          \
  MODEL(svr_model)
// clang-format on
#define SURVSVM_DECLARE_MODEL(function) Descriptor function();
#define SURVSVM_CALL_MODEL(function) function(),

namespace survsvm {

SURVSVM_MODELS(SURVSVM_DECLARE_MODEL)

const std::vector<Descriptor>& registry() {
  static const std::vector<Descriptor> models{SURVSVM_MODELS(SURVSVM_CALL_MODEL)};
  return models;
}

const Descriptor& find_model(const std::string& id) {
  for (const Descriptor& model : registry()) {
    if (model.id == id) return model;
  }
  std::vector<std::string> known;
  for (const Descriptor& model : registry()) known.push_back(model.id);
  throw Error("unknown_model",
              "There is no model " + in_quotes(id) + ". The models are: " + with_commas(known) + ".");
}

}  // namespace survsvm
