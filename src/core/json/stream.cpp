#include "core/json/stream.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace four::json {
namespace {

/// For one member of the document, or one element of its lists.
constexpr int kMaxValues = 100'000;
constexpr int kMaxDepth = 16;

}  // namespace

std::optional<Json> parseStreaming(std::string_view text, const ElementVisitor& visit) {
  using Event = Json::parse_event_t;
  std::string member;
  bool inList = false;
  int room = kMaxValues;
  const auto keep = [&](int depth, Event event, Json& parsed) {
    const bool opens = event == Event::object_start || event == Event::array_start;
    if (depth == 1 && event == Event::key) {
      member = readString(parsed).value_or("");
      room = kMaxValues;
    } else if (depth == 1 && opens) {
      inList = event == Event::array_start;
    } else if (depth == 2 && inList && !opens) {
      Json element = std::exchange(room, kMaxValues) < 0 ? Json() : std::move(parsed);
      visit(member, element);
      return false;
    } else if (depth > 1) {
      room = depth > kMaxDepth ? -1 : room - 1;
    }
    return room >= 0 || depth < (inList ? 3 : 2);
  };
  Json rest = Json::parse(text, keep, /*allow_exceptions=*/false);
  return rest.is_discarded() ? std::nullopt : std::make_optional(std::move(rest));
}

}  // namespace four::json
