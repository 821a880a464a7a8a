// Checks what a hint says of the other columns against the rules and a separate solver.

#include <doctest/doctest.h>

#include "core/rules/bitboard.hpp"
#include "engine/coach/claims.hpp"
#include "engine/coach/service.hpp"

namespace four::coach {
namespace {

using protocol::Alternative;
using protocol::HintRequest;

class AlternativeCheck {
 public:
  AlternativeCheck(Coverage& coverage, const Position& position, Alternative other)
      : coverage_(coverage), position_(position), other_(std::move(other)) {}

  void run() const {
    CHECK(english::words(other_.text).size() <= 150);
    REQUIRE(says("hint.instead.equal").has_value() == (score_ == best_));
    if (score_ == best_) {
      CHECK((other_.marks.empty() && !other_.reply));
      return;
    }
    checkCost();
    // All that there is to say of an overlooked four is where it is.
    if (turnsToWin(position_, best_) == 1 && best_ > 0) {
      CHECK(markedFor(size_, other_.marks, side_) != 0);
      return;
    }
    REQUIRE(other_.reply.has_value());
    checkReply(other_.reply.value_or(0));
    checkPoint(other_.reply.value_or(0));
  }

 private:
  void checkCost() const {
    for (const auto& [key, holds] : {std::pair{"cost.game", best_ >= 0 && score_ < 0},
                                     {"cost.draw", best_ > 0 && score_ == 0},
                                     {"doubt.slower-win", score_ > 0},
                                     {"hint.instead.weaker", best_ < 0}}) {
      CHECK_MESSAGE((!says(key) || holds), std::string(key));
    }
    const int turns = turnsToWin(position_, score_);
    for (const Message& sentence : sentencesOf(other_.text)) {
      if (mentions(sentence, "win in ") && !mentions(sentence, "win in column") &&
          !mentions(sentence, "win in the")) {
        CHECK((score_ < 0 && numberIn(sentence, "turns") == turns));
      }
    }
    if (best_ < 0 && turns > protocol::kShortTurns) {
      CHECK_FALSE(mentions(other_.text, "win"));
    }
  }

  /// After the reply the mover still does worse than the hint, and with the result that is claimed.
  void checkReply(int reply) const {
    const int after = -trueScores(next_)[static_cast<std::size_t>(reply)];
    CHECK(after < best_);
    CHECK(outcomeOf(after) == outcomeOf(score_));
    if (score_ < 0 && turnsToWin(position_, score_) <= protocol::kShortTurns) {
      CHECK(after == score_);
    }
  }

  void checkPoint(int reply) const {
    const Position answered = next_.after(reply);
    const Bitboard hole = answered.occupied() ^ next_.occupied();
    const Bitboard mine = markedFor(size_, other_.marks, side_);
    const Bitboard theirs = markedFor(size_, other_.marks, foe_);
    CHECK((mine == 0) != (theirs == 0));
    if (const auto sentence = says("fault.allows-threat")) {
      const Bitboard threat = size_.bit(cellIn(*sentence));
      CHECK((theirs & ~answered.discs(foe_)) == threat);
      CHECK((threat & answered.threats(foe_) & ~next_.threats(foe_)) != 0);
    }
    if (says("hint.reply.block")) {
      CHECK((next_.winsAt(reply, side_) && mine == hole));
    }
    if (const auto sentence = says("fault.gives-hole")) {
      CHECK((theirs == hole && size_.bit(cellIn(*sentence)) == hole));
      CHECK(scores_[static_cast<std::size_t>(reply)] == best_);
    }
    if (const auto sentence = says("hint.reply.above")) {
      CHECK((reply == other_.column && theirs == hole && size_.bit(cellIn(*sentence)) == hole));
    }
    CHECK((!says("fault.gives-hole.cut") || isBegunLine(mine, hole, next_, side_)));
    CHECK((!says("fault.gives-hole.pair") || isBegunLine(theirs, hole, answered, foe_)));
    CHECK((!says("fault.gives-hole.answer") || theirs == hole));
    CHECK((!says("fault.gives-hole.centre") || (theirs == hole && reply == 3)));
    if (const auto sentence = says("hint.reply.zugzwang")) {
      CHECK(theirs == size_.bit(cellIn(*sentence)));
      CHECK(BestPlay().canEndIn(answered, cellIn(*sentence), true));
    }
    const Message first = sentencesOf(other_.text).front();
    CHECK((mentions(first, "column " + std::to_string(reply + 1)) ||
           (reply == other_.column && mentions(first, "hole above")) ||
           first.key == "fault.allows-forced-win.zugzwang"));
  }

  [[nodiscard]] bool isBegunLine(Bitboard line, Bitboard hole, const Position& at,
                                 Side owner) const {
    return std::ranges::count(allLines(size_), line) == 1 && (line & hole) != 0 &&
           (line & at.discs(opponent(owner))) == 0 && holeCount(line & at.discs(owner)) == 2;
  }

  static Cell cellIn(const Message& sentence) {
    return {numberIn(sentence, "first") - 1, numberIn(sentence, "row") - 1};
  }

  [[nodiscard]] std::optional<Message> says(const std::string& key) const {
    return coverage_.find(other_.text, key);
  }

  Coverage& coverage_;
  Position position_;
  Alternative other_;
  BoardSize size_ = position_.size();
  Side side_ = position_.sideToMove();
  Side foe_ = opponent(side_);
  Position next_ = position_.after(other_.column);
  std::vector<int> scores_ = trueScores(position_);
  int best_ = std::ranges::max(scores_);
  int score_ = scores_[static_cast<std::size_t>(other_.column)];
};

std::optional<Alternative> ask(Service& service, const HintRequest& request) {
  return std::get<protocol::Hint>(service.serve(request)).instead;
}

TEST_CASE(
    "a hint shows a worse column if there is one, and one that costs the result if any does") {
  Service service(std::size_t{8} << 20);
  Coverage coverage;
  for (const GameRecord& at : playedGames(kStandardBoard, 18, scaled(300, 8000))) {
    INFO(notation::formatMoves(at));
    const std::vector<int> scores = trueScores(at.position());
    int worst = kMaxCells;
    for (const int column : at.position().legalColumns()) {
      worst = std::min(worst, scores[static_cast<std::size_t>(column)]);
    }
    const int best = std::ranges::max(scores);
    const auto instead = ask(service, {at});
    REQUIRE(instead.has_value() == (worst < best));
    if (instead) {
      INFO((instead->column + 1), ": ", instead->text);
      const int score = scores[static_cast<std::size_t>(instead->column)];
      CHECK(score < best);
      CHECK((outcomeOf(score) < outcomeOf(best)) == (outcomeOf(worst) < outcomeOf(best)));
      AlternativeCheck(coverage, at.position(), *instead).run();
    }
  }
}

TEST_CASE("any column can be asked about, and every claim of the answer is true") {
  Service service(std::size_t{8} << 20);
  Coverage coverage;
  for (const GameRecord& at : playedGames(kStandardBoard, 18, scaled(150, 4000))) {
    for (const int column : at.position().legalColumns()) {
      const auto answer = ask(service, {.game = at, .instead = column}).value_or(Alternative{-1});
      INFO(notation::formatMoves(at), " ", (column + 1), ": ", answer.text);
      REQUIRE(answer.column == column);
      AlternativeCheck(coverage, at.position(), answer).run();
    }
  }
  CHECK(coverage.unmet() == "");
}

TEST_CASE("the tempting column is one that a person would play") {
  Service service(kSmallTable);
  // Gold must block column 1, but would like to make its own three.
  CHECK(ask(service, {game("17171")}).value_or(Alternative()).column == 6);
}

TEST_CASE("where little is proven, a column is called worse only for a short tactic") {
  Service service(kSmallTable);
  CHECK_FALSE(ask(service, {game("18", kBigBoard)}).has_value());
  const auto textOf = [&](const char* moves) {
    return ask(service, {.game = game(moves, kBigBoard), .instead = 0})
        .value_or(Alternative())
        .text;
  };
  CHECK(textOf("18").key == "hint.instead.unproven");
  CHECK(textOf("445").key == "fault.allows-double-threat");
}

}  // namespace
}  // namespace four::coach
