#include "fuzz/fuzz.hpp"
#include "screen/link.hpp"

namespace four::fuzz {

std::vector<std::string> seeds() {
  return {"play=club&side=red&board=8x7", "play=two", "moves=4453&board=7x6", "puzzle=daily",
          "lesson=centre"};
}

bool exercise(std::string_view input) {
  const auto link = parseLink(input);
  if (!link) {
    require(!link.error().message.empty());
    return false;
  }
  if (const auto* moves = std::get_if<MovesLink>(&*link)) {
    const auto again = parseLink(linkTo(moves->position));
    require(again && std::get<MovesLink>(*again).position == moves->position);
  }
  return true;
}

}  // namespace four::fuzz
