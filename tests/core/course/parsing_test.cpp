#include <doctest/doctest.h>

#include <string>
#include <utility>

#include "core/course/course.hpp"
#include "support/positions.hpp"
#include "support/shipped_course.hpp"
#include "support/words.hpp"

namespace four::course {
namespace {

using namespace test;

constexpr std::string_view kNoLessons = R"({"lessons":[]})";
constexpr std::string_view kNoPuzzles = R"({"puzzles":[]})";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  const std::size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  return text.replace(at, from.size(), to);
}

Puzzle samplePuzzle() {
  const GameRecord start = game("4455");
  return {puzzleId(start.position()), start,         Goal::Win, 2, {2, 5},
          {Theme::DoubleThreat},      Level::Casual, 9};
}

std::string fileOf(const std::string& entries) {
  return R"({"puzzles":[)" + entries + "]}";
}

TEST_CASE("a puzzle's id comes from its discs alone") {
  CHECK(puzzleId(position("4455")) == puzzleId(position("5544")));
  CHECK(puzzleId(position("4455")) == puzzleId(position("4433")));
  CHECK(puzzleId(position("4455")) != puzzleId(position("4554")));
  CHECK(puzzleId(position("4455")) != puzzleId(position("4455", kBigBoard)));
}

TEST_CASE("a puzzle is written with columns from 1, and reads back the same") {
  const std::string line = formatPuzzle(samplePuzzle());
  CHECK(line.find(R"("solutions":[3,6])") != std::string::npos);
  CHECK(line.find("board") == std::string::npos);
  const auto puzzles = parsePuzzles(fileOf(line));
  REQUIRE(static_cast<bool>(puzzles));
  CHECK(*puzzles == std::vector{samplePuzzle()});
}

TEST_CASE("a puzzle written without its id gets it from its discs") {
  const std::string id = R"("id":")" + samplePuzzle().id + R"(",)";
  const auto puzzles = parsePuzzles(fileOf(replaced(formatPuzzle(samplePuzzle()), id, "")));
  REQUIRE(static_cast<bool>(puzzles));
  CHECK(*puzzles == std::vector{samplePuzzle()});
}

TEST_CASE("a damaged puzzle is refused by its number") {
  const std::string good = formatPuzzle(samplePuzzle());
  const std::string other = formatPuzzle(shippedCourse().puzzles.front());
  for (const auto& [from, to] :
       std::initializer_list<std::pair<std::string, std::string>>{{"\"4455\"", "\"4458\""},
                                                                  {"\"4455\"", "\"1212121\""},
                                                                  {"\"4455\"", "4455"},
                                                                  {"\"id\":\"", "\"id\":\"x"},
                                                                  {"\"win\"", "\"hold\""},
                                                                  {"\"turns\":2", "\"turns\":8"},
                                                                  {"[3,6]", "[]"},
                                                                  {"[3,6]", "[0]"},
                                                                  {"[3,6]", "[8]"},
                                                                  {"double-threat", "fork"},
                                                                  {"casual", "expert"},
                                                                  {"\"daily\":9", "\"daily\":364"},
                                                                  {good, "null"},
                                                                  {good, other}}) {
    CAPTURE(to);
    const auto course = parseCourse(kNoLessons, fileOf(other + "," + replaced(good, from, to)));
    REQUIRE_FALSE(static_cast<bool>(course));
    CHECK(course.error().message == "The puzzles could not be read: entry 2 is damaged.");
  }
}

TEST_CASE("a lesson needs one playable answer for each column, and a right one") {
  const std::string good = R"({"lessons":[{"id":"block","steps":[{"moves":"43546","text":"t",
      "aid":"none","answers":[{"right":true,"text":"a","lines":["7"]},
      {"right":false,"text":"b","lines":["17","27","37","47","57","67"]}]}]}]})";
  CHECK(static_cast<bool>(parseCourse(good, kNoPuzzles)));
  for (const auto& [from, to] : std::initializer_list<std::pair<std::string, std::string>>{
           {R"("17",)", ""},
           {R"("17")", R"("27")"},
           {R"("17")", R"("171")"},
           {R"("17")", R"("")"},
           {R"("17")", "17"},
           {"true", "false"},
           {"none", "arrows"},
           {"43546", "4354617"},
           {R"("text":"t",)", ""},
           {R"("steps")", R"("puzzles":["none"],"steps")"},
           {R"("steps")", R"("puzzles":3,"steps")"},
           {R"("steps")", R"("convert":{"moves":"9"},"steps")"}}) {
    CAPTURE(to);
    const auto course = parseCourse(replaced(good, from, to), kNoPuzzles);
    REQUIRE_FALSE(static_cast<bool>(course));
    CHECK(course.error().message == "The lessons could not be read: entry 1 is damaged.");
  }
}

TEST_CASE("a file that is not the data at all is refused") {
  const std::string cut = readAsset("puzzles/puzzles.json").substr(0, 1000);
  for (const std::string_view text :
       std::initializer_list<std::string_view>{"", "[]", "<!doctype html>", "{}", cut}) {
    CHECK(parseCourse(text, kNoPuzzles).error().message == "The lessons could not be read.");
    CHECK(parseCourse(kNoLessons, text).error().message == "The puzzles could not be read.");
  }
}

}  // namespace
}  // namespace four::course
