#include "page/border/call.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <vector>

namespace four::border {
namespace {

struct Echo {
  int count = 0;
  std::optional<Side> side;
  std::vector<std::string> words;
  BoardSize board;
  GameRecord game;
  FOUR_CALL("echo", Echo, count, side, words, board, game)
};

/// Null if the call was not served.
Json echo(std::string_view name, const Json& arguments) {
  Call call(name, arguments);
  const bool served = call.serve(List<Echo>{}, [](const Echo& given) { return given; });
  CHECK(served == (call.answer() != "null"));
  return Json::parse(call.answer());
}

Json sample() {
  return Json::parse(R"({"count":-3,"side":"gold","words":["a"],"board":"8x7",
                         "game":{"moves":"44","board":"7x6","resigned":"red"}})");
}

TEST_CASE("arguments and answers cross whole, and an empty optional is left out") {
  Json arguments = sample();
  CHECK(echo("echo", arguments) == arguments);
  arguments.erase("side");
  arguments["words"] = Json::array();
  CHECK(echo("echo", arguments) == arguments);
}

TEST_CASE("a call with another name, or an argument of the wrong type, reaches no handler") {
  CHECK(echo("ecko", sample()).is_null());
  const Json faults = Json::parse(R"([{"count":"3"},{"count":3000000000},{"count":null},
    {"side":"blue"},{"words":[1]},{"words":"a"},{"board":"3x3"},{"game":{"moves":"9"}}])");
  for (const Json& fault : faults) {
    Json arguments = sample();
    arguments.update(fault);
    CHECK_MESSAGE(echo("echo", arguments).is_null(), fault.dump());
  }
}

}  // namespace
}  // namespace four::border
