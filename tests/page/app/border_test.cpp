#include "page/app/border.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>
#include <string>

#include "page/app/state.hpp"
#include "support/files.hpp"
#include "typescript.hpp"

namespace four::app {
namespace {

TEST_CASE("the shell's types are those that the app declares") {
  test::TypeScript types;
  std::string text =
      "// Written from src/page/app/border.hpp by tests/page/app/border_test.cpp.\n\n";
  text += types.table("Calls", AllCalls{});
  text += types.table("Signals", AllSignals{});
  text += types.table("Panels", AllPanels{});
  types.typeOf<State>();
  text += types.declarations();

  if (std::getenv("FOUR_WRITE_TYPES") != nullptr) {
    std::ofstream(FOUR_SOURCE_DIR "/web/wasm/border.d.ts") << text;
  }
  const bool same = test::readSource("web/wasm/border.d.ts") == text;
  CHECK_MESSAGE(same, "Run FOUR_WRITE_TYPES=1 build/dev/test_app to write them again.");
}

TEST_CASE("every dialog that the app can open is in the shell's markup") {
  std::string markup;
  for (const char* file :
       {"dialogs/setup", "dialogs/games", "dialogs/result", "learn/lists", "study/explore",
        "study/note", "study/paste", "study/place", "study/send", "friend/dialogs"}) {
    markup += test::readSource(std::string("web/") + file + ".html");
  }
  for (const screen::Dialog dialog : choicesOf(screen::Dialog{})) {
    const std::string tag = "<dialog id=\"" + std::string(nameOf(dialog)) + "-dialog\"";
    CHECK_MESSAGE(markup.find(tag) != std::string::npos, tag);
  }
}

}  // namespace
}  // namespace four::app
