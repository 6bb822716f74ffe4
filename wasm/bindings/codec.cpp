#include "wasm/bindings/codec.hpp"

#include <algorithm>
#include <cctype>
#include <cstring>

#include "core/base/text.hpp"

namespace survsvm {
namespace {

Json encode_numbers(const double* values, Index count) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(values);
  return Json::binary(std::vector<std::uint8_t>(bytes, bytes + count * sizeof(double)));
}

Index count_numbers(const Json& node) {
  if (node.is_binary()) return static_cast<Index>(node.get_binary().size() / sizeof(double));
  if (node.is_array()) return static_cast<Index>(node.size());
  throw Error("bad_input", std::string("Expected a column of numbers, but got ") + node.type_name() + ".");
}

void decode_numbers(const Json& node, double* values) {
  if (node.is_binary()) {
    std::ranges::copy(node.get_binary(), reinterpret_cast<std::uint8_t*>(values));
    return;
  }
  for (const Json& cell : node) *values++ = cell.is_null() ? kMissing : cell.get<double>();
}

}  // namespace

std::string camel_case(std::string_view name) {
  std::string result;
  for (std::size_t i = 0; i < name.size(); ++i) {
    result += name[i] == '_' ? static_cast<char>(std::toupper(name[++i])) : name[i];
  }
  return result;
}

int position_among(const Json& node, std::initializer_list<std::string_view> names) {
  const std::string given = node.is_string() ? node.get<std::string>() : node.type_name();
  const auto* const found = std::ranges::find(names, given);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  throw Error("bad_parameter",
              in_quotes(given) + " is not one of: " + with_commas({names.begin(), names.end()}) + ".");
}

}  // namespace survsvm

namespace nlohmann {

void adl_serializer<survsvm::Vector>::to_json(json& node, const survsvm::Vector& vector) {
  node = survsvm::encode_numbers(vector.data(), vector.size());
}

void adl_serializer<survsvm::Vector>::from_json(const json& node, survsvm::Vector& vector) {
  vector.resize(survsvm::count_numbers(node));
  survsvm::decode_numbers(node, vector.data());
}

void adl_serializer<survsvm::Matrix>::to_json(json& node, const survsvm::Matrix& matrix) {
  node = json::array();
  for (const auto& column : matrix.colwise())
    node.push_back(survsvm::encode_numbers(column.data(), column.size()));
}

void adl_serializer<survsvm::Matrix>::from_json(const json& node, survsvm::Matrix& matrix) {
  if (!node.is_array()) throw survsvm::Error("bad_input", "Expected an array of columns.");
  matrix.resize(node.empty() ? 0 : survsvm::count_numbers(node.front()), std::ssize(node));
  for (survsvm::Index column = 0; column < matrix.cols(); ++column) {
    const survsvm::Index rows = survsvm::count_numbers(node[column]);
    if (rows != matrix.rows()) {
      throw survsvm::Error("length_mismatch", "Column " + std::to_string(column + 1) + " has " +
                                                  std::to_string(rows) + " rows, but column 1 has " +
                                                  std::to_string(matrix.rows()) + ".");
    }
    survsvm::decode_numbers(node[column], matrix.col(column).data());
  }
}

}  // namespace nlohmann
