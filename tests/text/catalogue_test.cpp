#include "text/catalogue.hpp"

#include <doctest/doctest.h>

namespace four {
namespace {

TEST_CASE("blanks are filled, and their values are never read as templates") {
  CHECK(say("board.full", {{"column", 4}}) == "Column 4 is full.");
  CHECK(say("board.full", {{"column", "{column}"}}) == "Column {column} is full.");
}

TEST_CASE("a count of one picks the singular where there is one") {
  CHECK(say("column.free", {{"column", 2}, {"count", 1}}) == "Column 2, 1 hole free");
  CHECK(say("column.free", {{"column", 2}, {"count", 3}}) == "Column 2, 3 holes free");
  CHECK(say("play.streak", {{"count", 1}}) == "Streak 1");
}

TEST_CASE("sentences are joined with one space") {
  CHECK(joinSentences("One.", "Two.") == "One. Two.");
  CHECK(joinSentences("", "Two.") == "Two.");
  CHECK(joinSentences("One.", "") == "One.");
}

}  // namespace
}  // namespace four
