#include "core/notation/link.hpp"
#include "fuzz/fuzz.hpp"

namespace four::fuzz {

std::vector<std::string> seeds() {
  return {"play=club&side=red&board=8x7", "play=two", "moves=4453&board=7x6", "puzzle=daily",
          "lesson=centre"};
}

bool exercise(std::string_view input) {
  const auto link = notation::Link::parse(input);
  if (!link) {
    require(!link.error().message.empty());
    return false;
  }
  if (const auto game = link->game()) {
    const auto again = notation::Link::parse(notation::linkTo(*game))->game();
    require(again && *again == *game);
  }
  const std::string_view note = input.substr(0, 1000);
  require(notation::Link::parse("note=" + notation::escape(note))->text("note") == note);
  return true;
}

}  // namespace four::fuzz
