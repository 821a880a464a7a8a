#pragma once

#include <string>
#include <string_view>

#include "protocol/messages.hpp"
#include "rules/result.hpp"

namespace four {

// Messages as JSON objects, told apart by "type": "move", "ponder", "hint" or "assess". Columns and
// rows count from 0, except in the notation of "moves".

std::string encode(const Request& request);
std::string encode(const Reply& reply);

/// Accepts only what the worker can serve: an unfinished position, a column that has room.
Result<Request> decodeRequest(std::string_view text);
Result<Reply> decodeReply(std::string_view text);

}  // namespace four
