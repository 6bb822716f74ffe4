// Plain values to and from JSON trees. The trees never become text, so NaN and infinity survive; a Vector
// is a binary node, which crosses to JavaScript as a Float64Array.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/error.hpp"
#include "core/base/types.hpp"

namespace survsvm {

using Json = nlohmann::json;

/// `standard_error` becomes `standardError`.
std::string camel_case(std::string_view name);

/// A field that is absent keeps its default. An empty optional crosses as null.
template <typename T>
void read_field(const Json& object, std::string_view name, T& field) {
  if (const auto found = object.find(camel_case(name)); found != object.end()) found->get_to(field);
}

template <typename T>
void read_field(const Json& object, std::string_view name, std::optional<T>& field) {
  const auto found = object.find(camel_case(name));
  if (found != object.end() && !found->is_null()) found->get_to(field.emplace());
}

}  // namespace survsvm

namespace nlohmann {

/// Also reads an array of numbers, as a saved file has it; null is then a missing value.
template <>
struct adl_serializer<survsvm::Vector> {
  static void to_json(json& node, const survsvm::Vector& vector);
  static void from_json(const json& node, survsvm::Vector& vector);
};

/// An array of columns.
template <>
struct adl_serializer<survsvm::Matrix> {
  static void to_json(json& node, const survsvm::Matrix& matrix);
  static void from_json(const json& node, survsvm::Matrix& matrix);
};

}  // namespace nlohmann

#define SURVSVM_WRITE_FIELD(field) node[camel_case(#field)] = value.field;
#define SURVSVM_READ_FIELD(field) read_field(node, #field, value.field);

/// Lets a struct cross the boundary, its fields renamed to camelCase. Use inside namespace survsvm.
#define SURVSVM_FIELDS(Type, ...)                                               \
  inline void to_json(Json& node, const Type& value) {                          \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(SURVSVM_WRITE_FIELD, __VA_ARGS__)) \
  }                                                                             \
  inline void from_json(const Json& node, std::type_identity_t<Type>& value) {  \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(SURVSVM_READ_FIELD, __VA_ARGS__))  \
  }

/// Lets an enum cross as a string, given its names in order. An unknown name is refused.
#define SURVSVM_ENUM(Type, ...)                                                \
  inline void to_json(Json& node, Type value) {                                \
    node = std::data<const char*>({__VA_ARGS__})[static_cast<int>(value)];     \
  }                                                                            \
  inline void from_json(const Json& node, std::type_identity_t<Type>& value) { \
    value = static_cast<Type>(position_among(node, {__VA_ARGS__}));            \
  }

namespace survsvm {

int position_among(const Json& node, std::initializer_list<std::string_view> names);

SURVSVM_FIELDS(Diagnostic, code, message)

}  // namespace survsvm
