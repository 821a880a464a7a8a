#include "page/friend/pasted_link.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>

namespace four::friends {
namespace {

/// Mail breaks long lines, and marks them as quoted in a reply.
constexpr std::string_view kBreaks =
    "> \t\n\v\f\r\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A"
    "\u2028\u2029\u202F\u205F\u3000\uFEFF";

std::string withoutBreaks(std::string_view text) {
  std::string joined;
  while (!text.empty()) {
    std::size_t bytes = 1;
    while (bytes < text.size() && (text[bytes] & 0xC0) == 0x80) {
      ++bytes;
    }
    if (kBreaks.find(text.substr(0, bytes)) == std::string_view::npos) {
      joined += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return joined;
}

}  // namespace

std::optional<std::string> findPastedLink(std::string_view message) {
  const std::string text = withoutBreaks(message);
  const auto small = [](unsigned char symbol) { return std::tolower(symbol); };
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
    for (const std::string_view key : {"friend=", "friend%3d"}) {
      if (std::ranges::equal(rest.substr(0, key.size()), key, {}, small)) {
        return std::string(rest.substr(key.size()));
      }
    }
  }
  return std::nullopt;
}

}  // namespace four::friends
