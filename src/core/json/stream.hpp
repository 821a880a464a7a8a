#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/json/fields.hpp"

namespace four::json {

using ElementVisitor = std::function<void(const std::string& list, Json& element)>;

/// Parses an object whose lists may be too long to hold. Each of their elements goes to `visit`
/// instead, as null if it is too large or too deep to be one, and the lists come back empty.
std::optional<Json> parseStreaming(std::string_view text, const ElementVisitor& visit);

}  // namespace four::json
