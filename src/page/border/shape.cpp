#include "page/border/shape.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace four::border {

std::string_view takeName(std::string_view& names) {
  names.remove_prefix(std::min(names.find_first_not_of(", "), names.size()));
  const std::string_view name = names.substr(0, names.find_first_of(", "));
  names.remove_prefix(name.size());
  return name;
}

void writePlain(Json& into, bool value) {
  into = value;
}

void writePlain(Json& into, std::int64_t value) {
  into = value;
}

void writePlain(Json& into, double value) {
  into = value;
}

void writePlain(Json& into, std::string_view value) {
  into = value;
}

void writePlain(Json& into, const Message& value) {
  into = json::writeMessage(value);
}

void writePlain(Json& into, const GameRecord& value) {
  json::writeRecord(into, value);
}

void startList(Json& into) {
  into = Json::array();
}

void startObject(Json& into) {
  into = Json::object();
}

Json& addElement(Json& list) {
  return list.emplace_back();
}

Json& addMember(Json& object, std::string_view name) {
  return object[std::string(name)];
}

bool isAbsent(const Json& value) {
  return value.is_null();
}

bool readElements(const Json& value, const std::function<bool(const Json&)>& visit) {
  const auto elements = json::readArray(value);
  return elements && std::ranges::all_of(*elements, visit);
}

std::string format(const std::function<void(Json&)>& fill) {
  Json value;
  fill(value);
  return json::formatJson(value);
}

}  // namespace four::border
