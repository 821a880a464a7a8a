#include "core/notation/study_text.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "reading.hpp"

namespace four::notation {
namespace {

MoveTree sample() {
  MoveTree tree{GameRecord()};
  for (const char* moves : {"445", "434", "433"}) {
    tree.add(test::game(moves));
  }
  tree.setNote(test::game("44"), "Usual {here}");
  return tree;
}

TEST_CASE("a study is written with its variations and notes") {
  CHECK(writeStudy(sample()) ==
        "[Board \"7x6\"]\n1. d1 d2 {Usual {here\\}} (1... c1 2. d2 (2. c2)) 2. e1");
  CHECK(linkTo(sample(), test::game("43")) ==
        "moves=43&board=7x6&study=44nv34v3ww5&n1=Usual%20%7Bhere%7D");
  MoveTree line{GameRecord()};
  line.add(test::game("4453"));
  CHECK(linkTo(line, test::game("4453")) == "moves=4453&board=7x6");
}

TEST_CASE("a variation can be promoted and deleted") {
  MoveTree tree = sample();
  CHECK(!tree.isMainLine(test::game("433")));
  tree.promote(test::game("433"));
  CHECK(tree.endOfLine(tree.start()) == test::game("433"));
  CHECK(tree.moveCount() == 6);
  tree.remove(test::game("43"));
  CHECK(tree.endOfLine(tree.start()) == test::game("445"));
  CHECK(tree.find(test::game("434")) == nullptr);
}

TEST_CASE("a note keeps its lines, and is never cut") {
  MoveTree tree{GameRecord()};
  tree.setNote(tree.start(), "\n a\r\n\nb\xFF \n");
  CHECK(tree.root().note == "a\n\nb");
  CHECK(readStudy("{One} {Two}", kStandardBoard)->root().note == "One\nTwo");
  tree.setNote(tree.start(), std::string(kMaxTextBytes, 'a'));
  CHECK(tree.root().note.size() == kMaxTextBytes);
  const auto readings = read(writeStudy(tree));
  CHECK((readings && readings->front().study == writeStudy(tree)));
}

TEST_CASE("every study reads back the same from its text and its link") {
  const std::vector<std::string> notes{"",     "a\n\n1. d1", "Why not c1?", "<b>50% & more</b>.",
                                       "}\\{", "(1. d1) 🔴", "a\\nb",       "https://a.b/#moves=1"};
  Random random(7);
  for (int round = 0; round < test::scaled(40, 400); ++round) {
    const GameRecord start = test::randomGame(random.pick(kBoards), random).prefix(random.below(3));
    MoveTree tree(start);
    GameRecord shown = start;
    for (int step = random.below(40); step > 0; --step) {
      tree.setNote(shown, random.pick(notes));
      const int played = shown.moveCount() - start.moveCount();
      shown = shown.isOver() || random.percent(20)
                  ? shown.prefix(start.moveCount() + random.below(played + 1))
                  : shown.after(random.pick(shown.position().legalColumns()));
      tree.add(shown);
    }
    const std::string text = writeStudy(tree);
    const auto fromText = readStudy(text, kStandardBoard);
    const auto fromLink = treeIn(*Link::parse(linkTo(tree, shown)));
    CHECK_MESSAGE((fromText && *fromText == tree), text);
    CHECK_MESSAGE((fromLink && *fromLink == tree), text);
    for (const std::string& pasted : {text, "https://example.org/#" + linkTo(tree, shown)}) {
      const auto readings = read(pasted);
      CHECK_MESSAGE((readings && readings->front().study == text), pasted);
    }
  }
}

TEST_CASE("a damaged study is refused") {
  CHECK(test::movesRead("1. d1 (1. c1 d1").starts_with("The study has a bracket"));
  CHECK(test::movesRead("1. d1 {note").starts_with("The study has a bracket"));
  CHECK(test::movesRead("1. d1 {note} oops") == "The study has “oops”, which is not a move.");
  for (const char* fields : {"study=4v5", "study=4w", "study=4n", "study=49", "setup=2"}) {
    CHECK(test::movesRead(std::string("#moves=4&") + fields).starts_with("The study in the link"));
  }
}

}  // namespace
}  // namespace four::notation
