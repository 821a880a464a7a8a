#include "page/screen/plan.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"

namespace four::screen {
namespace {

constexpr int kMostNumbered = 9;
/// Fewer answers than this make no pattern.
constexpr int kLeastFollowUps = 4;

struct FinishKeys {
  MessageKey title;
  MessageKey text;
};

/// In the order of `Plan::Finish`, and of `Plan::Lines`.
constexpr std::array<FinishKeys, 5> kFinishKeys{{{"plan.draw.title", "plan.draw"},
                                                 {"plan.zugzwang.title", "plan.zugzwang"},
                                                 {"plan.zugzwang.title", "plan.cornered"},
                                                 {"plan.double.title", "plan.stacked"},
                                                 {"plan.double.title", "plan.double"}}};
constexpr std::array<MessageKey, 4> kLinesKeys{"plan.line", "plan.line", "plan.line.only",
                                               "plan.line.several"};

Cell cellOfMove(const GameRecord& line, int move) {
  return line.positionAfter(move).landingCell(line.move(move));
}

}  // namespace

std::vector<Mark> plannedDiscs(const GameRecord& line, int start, int played) {
  const bool few = line.moveCount() - start <= kMostNumbered;
  std::vector<Mark> marks;
  for (int move = played; move < line.moveCount(); ++move) {
    marks.push_back({cellOfMove(line, move), Mark::Kind::Planned, Position::sideOfMove(move),
                     few || move == start ? std::to_string(move - start + 1) : ""});
  }
  return marks;
}

Plan::Plan(const GameRecord& end, int start) : end_(end), start_(start), finish_(findFinish()) {
  askBefore(end.moveCount());
  // The loser's last move is no better than any other.
  if (end.winner() && hasSeveral(end.positionAfter(end.moveCount() - 2).reachableHoles())) {
    lines_ = Lines::Several;
  }
}

Plan::Finish Plan::findFinish() const {
  if (!end_.winner()) {
    return Finish::Draw;
  }
  const int count = end_.moveCount();
  const Position lost = end_.positionAfter(count - 2);
  const Bitboard urgent = lost.winningHoles(winner());
  if (urgent == 0) {
    return Finish::Zugzwang;
  }
  if (end_.move(count - 2) != end_.lastMove()) {
    return Finish::SideBySide;
  }
  const Position before = end_.positionAfter(count - 4);
  const Bitboard threats = before.threats(winner());
  const Bitboard under = end_.board().bit(cellOfMove(end_, count - 4));
  const bool cornered = end_.move(count - 3) == end_.lastMove() && (threats & under) == 0 &&
                        end_.move(count - 4) == end_.lastMove() &&
                        safeHoles(before.reachableHoles(), threats) == under;
  return cornered ? Finish::Cornered : Finish::Stacked;
}

std::optional<int> Plan::decidingMoment() const {
  return end_.winner() ? std::optional(decidingMove()) : std::nullopt;
}

std::vector<Cell> Plan::four() const {
  for (const Bitboard line : allLines(end_.board())) {
    if ((line & ~end_.position().winningDiscs()) == 0 &&
        (line & end_.board().bit(cellOfMove(end_, end_.moveCount() - 1))) != 0) {
      return cellsOf(end_.board(), line);
    }
  }
  return {};
}

std::vector<Mark> Plan::marks(int played) const {
  std::vector<Mark> marks = plannedDiscs(end_, start_, played);
  const int last = end_.moveCount() - 1;
  if (finish_ == Finish::Draw || played > last) {
    return marks;
  }
  for (const Cell cell : four()) {
    marks.push_back({cell, Mark::Kind::Four, winner()});
  }
  marks.push_back({cellOfMove(end_, last), Mark::Kind::Ring, winner()});
  if (played < last && (finish_ == Finish::SideBySide || finish_ == Finish::Cornered)) {
    marks.push_back({cellOfMove(end_, last - 1), Mark::Kind::Ring, winner()});
  }
  if (played <= decidingMove() && finish_ != Finish::SideBySide) {
    marks.push_back({cellOfMove(end_, decidingMove()), Mark::Kind::Forced, opponent(winner())});
  }
  return marks;
}

bool Plan::followsUp() const {
  int answers = 0;
  int onTop = 0;
  for (int move = end_.moveCount() - 1; move > start_; move -= 2) {
    ++answers;
    onTop += end_.move(move) == end_.move(move - 1) ? 1 : 0;
  }
  return onTop >= kLeastFollowUps && 3 * onTop >= 2 * answers;
}

Card Plan::card() const {
  Message text = say(kLinesKeys[static_cast<std::size_t>(lines_)]);
  if ((finish_ == Finish::Zugzwang || finish_ == Finish::Cornered) && followsUp()) {
    text = joinSentences(text, say("plan.followUp", {{"side", winner()}}));
  }
  return {say(kFinishKeys[static_cast<std::size_t>(finish_)].title, {{"side", winner()}}),
          joinSentences(text, ending())};
}

Message Plan::ending() const {
  const Cell forced = cellOfMove(end_, decidingMove());
  return say(kFinishKeys[static_cast<std::size_t>(finish_)].text,
             {{"side", winner()},
              {"column", forced.column + 1},
              {"row", forced.row + 1},
              {"second", end_.lastMove() + 1}});
}

Message Plan::describeColumn(int column) const {
  Message discs;
  for (int move = start_; move < end_.moveCount(); ++move) {
    if (end_.move(move) == column) {
      const Message side = titleOf(Position::sideOfMove(move));
      discs = discs.empty() ? side : say("plan.list", {{"first", discs}, {"second", side}});
    }
  }
  const int row = end_.positionAfter(start_).height(column) + 1;
  return discs.empty()
             ? discs
             : say("plan.column", {{"column", column + 1}, {"row", row}, {"discs", discs}});
}

Message Plan::inFull() const {
  Message words;
  if (const std::vector<Cell> line = four(); !line.empty()) {
    words = say("plan.four", {{"column", line.front().column + 1},
                              {"row", line.front().row + 1},
                              {"toColumn", line.back().column + 1},
                              {"toRow", line.back().row + 1}});
  }
  for (int column = 0; column < end_.board().columns; ++column) {
    words = joinSentences(words, describeColumn(column));
  }
  return words;
}

std::optional<protocol::AssessRequest> Plan::wanted() const {
  if (lines_ != Lines::Asking) {
    return std::nullopt;
  }
  return protocol::AssessRequest{end_.prefix(asked_), std::nullopt};
}

void Plan::receive(const protocol::Assessment& values) {
  const auto played = values.scores[static_cast<std::size_t>(end_.move(asked_))];
  const auto unknown = std::ranges::count(values.scores, std::optional<int>());
  const auto full = end_.board().columns - std::ssize(end_.positionAfter(asked_).legalColumns());
  const bool best = played && played == values.score;
  if (best && std::ranges::count(values.scores, played) > 1) {
    lines_ = Lines::Several;
  } else if (unknown > full || (!best && asked_ > start_)) {
    lines_ = Lines::Unproven;
  } else {
    // The first move need not be a best one, since the plan is of what follows from it.
    askBefore(asked_);
  }
}

void Plan::askBefore(int move) {
  asked_ = move - 1;
  while (asked_ >= start_ && !hasSeveral(end_.positionAfter(asked_).reachableHoles())) {
    --asked_;
  }
  if (asked_ < start_) {
    lines_ = Lines::One;
  }
}

}  // namespace four::screen
