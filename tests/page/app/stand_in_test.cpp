#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "page/profile/settings.hpp"
#include "support/files.hpp"

namespace four::app {
namespace {

TEST_CASE("the stand-in of a first visit has the shape of the board that the app starts on") {
  const profile::Profile nothingStored;
  const BoardSize board = profile::Settings(nothingStored).board();
  const Json shape = Json::parse(test::readSource("web/screen/first-board.json"));
  CHECK(shape["columns"] == board.columns);
  CHECK(shape["rows"] == board.rows);
}

}  // namespace
}  // namespace four::app
