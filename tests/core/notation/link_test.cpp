#include "core/notation/link.hpp"

#include <doctest/doctest.h>

#include "support/positions.hpp"
#include "support/words.hpp"

namespace four::notation {
namespace {

using test::kBigBoard;

GameRecord gameAt(std::string_view fragment) {
  const auto game = Link::parse(fragment)->game();
  REQUIRE_MESSAGE(static_cast<bool>(game), std::string(fragment));
  return *game;
}

TEST_CASE("order, capitals, escapes and strange keys do not matter") {
  CHECK(Link::parse("utm=x&Board=8X7&&play=%43lub")->word("play") == "club");
  CHECK(gameAt("board=8x7&moves=%38%31") == test::game("81", kBigBoard));
  CHECK(Link::parse("moves=4&embed")->has("embed"));
}

TEST_CASE("what chat apps do to a link is undone") {
  for (const char* fragment :
       {"moves=4453&board=8x7.", "moves=4453&board=8x7)", "moves=4453&board=8x7!).",
        "moves=4453&board=8x7%20", "board=8x7&moves=4453%29%20", "moves%3D4453%26board%3D8x7",
        "moves%3d4453%26board%3d8x7.", "moves=4453&amp;board=8x7", "moves=4453&amp;amp;board=8x7",
        "moves=4453&amp%3Bboard=8x7", "moves%3D4453%26amp%3Bboard%3D8x7"}) {
    CHECK(gameAt(fragment) == test::game("4453", kBigBoard));
  }
}

TEST_CASE("the closing marks of any script come off a link, raw or percent-encoded") {
  for (const std::string marks :
       {"”",  "’",  "“",  "»", "«", "›", "\u202F»", "」",     "』。",   "）", "】", "》",
        "、", "！", "？", "…", "؟", "،", "।",       "\u200E", "\u00A0", "`",  "”)."}) {
    for (const std::string& end : {marks, escape(marks)}) {
      CAPTURE(end);
      CHECK(*Link::parse("moves=33445" + end)->moves() == test::game("33445"));
      CHECK(*Link::parse("moves%3D33445" + end)->moves() == test::game("33445"));
      CHECK(Link::parse("friend=aB-_" + end)->token("friend") == "aB-_");
      CHECK(Link::pageOptions("moves=4&embed" + end).embedded);
      CHECK(Link::pageOptions("lang=de" + end).language == "de");
    }
    CHECK(Link::parse("n1=" + escape("a" + marks))->text("n1") == "a" + marks);
  }
}

TEST_CASE("a letter or digit of another script is no closing mark") {
  for (const char* end : {"５", "Ａ", "é", "四", "²", "”5", "%E2%80", "%9D"}) {
    CAPTURE(end);
    CHECK_FALSE(static_cast<bool>(Link::parse(std::string("moves=44") + end)->moves()));
  }
}

TEST_CASE("the page's options are fields like any other") {
  CHECK(Link::pageOptions("lang=de&x=1").language == "de");
  CHECK(Link::pageOptions("x=1&amp;LANG=es-419.").language == "es-419");
  CHECK(Link::pageOptions("moves%3D4%26lang%3Dja").language == "ja");
  CHECK(Link::pageOptions("moves%3D4%26embed").embedded);
  CHECK(Link::pageOptions("moves=4&amp;Embed=1").embedded);
  CHECK(Link::pageOptions("n1=" + std::string(kMaxLinkLength, 'a') + "&embed").embedded);

  for (const std::string& fragment :
       {"moves=4&n1=" + escape("&lang=ja&embed"), std::string("n1=a;lang=ja;embed&x=1"),
        std::string("slang=ja&embed-not&embedded"), std::string()}) {
    CAPTURE(fragment);
    CHECK(Link::pageOptions(fragment).language.empty());
    CHECK_FALSE(Link::pageOptions(fragment).embedded);
  }
}

TEST_CASE("a link to a position leads back to it") {
  CHECK(linkTo(test::game("4453")) == "moves=4453&board=7x6");
  CHECK(gameAt("moves=") == GameRecord());
  Random random(3);
  for (const BoardSize size : kBoards) {
    const GameRecord game = test::randomGame(size, random);
    CHECK(gameAt(linkTo(game)) == game);
    CHECK(gameAt(linkTo(GameRecord(size))) == GameRecord(size));
  }
}

TEST_CASE("any text survives as a value") {
  const std::string note = "Zoë’s <b>100%</b> & more = Fun!";
  CHECK(Link::parse("note=" + escape(note) + ".")->text("note") == note);
}

TEST_CASE("a bad link is refused with its cause") {
  const auto refusal = [](std::string_view fragment) {
    return Link::parse(fragment)->game().error().message;
  };
  CHECK(test::mentions(refusal("moves=4&board=9x6"), "“9x6”"));
  CHECK(test::mentions(refusal("moves=4444444"), "Move 7"));
  CHECK(test::mentions(refusal("moves=4%"), "Move 2"));
  CHECK(test::mentions(Link::parse(std::string(9000, '4')).error().message, "longer than"));
}

}  // namespace
}  // namespace four::notation
