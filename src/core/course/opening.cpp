#include "core/course/opening.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "core/json/lists.hpp"
#include "core/notation/moves.hpp"

namespace four::course {
namespace {

/// Such as "pair 31 41 51 61": the point, and each hole's column and row.
std::optional<Note> readNote(const Json& value) {
  const std::string_view text = json::readString(value).value_or("");
  const std::size_t space = std::min(text.find(' '), text.size());
  const auto* point =
      std::ranges::find(kPoints, text.substr(0, space), [](Point each) { return nameOf(each); });
  std::vector<Cell> holes;
  for (std::size_t at = space; at + 2 < text.size(); at += 3) {
    holes.push_back({text[at + 1] - '1', text[at + 2] - '1'});
  }
  const auto isHole = [](Cell cell) { return kStandardBoard.contains(cell); };
  if (point == kPoints.end() || holes.empty() || !std::ranges::all_of(holes, isHole)) {
    return std::nullopt;
  }
  return Note{*point, std::move(holes)};
}

std::optional<GameRecord> readOpeningLine(const Json& value) {
  const auto game = notation::parseMoves(json::readString(value).value_or(""));
  return game && game->moveCount() > 0 && !game->isOver() ? std::optional(*game) : std::nullopt;
}

std::optional<OpeningMove> readOpeningMove(const Json& value) {
  const auto game = readOpeningLine(json::field(value, "moves"));
  const auto outcome = json::readName(json::field(value, "result"), kOutcomes);
  const auto reason = readNote(json::field(value, "reason"));
  if (!game || !outcome || !reason) {
    return std::nullopt;
  }
  return OpeningMove{*game, *outcome, *reason, readNote(json::field(value, "plan"))};
}

/// Whether every move of the player's is taught, and the last has a plan.
bool isWhole(const OpeningCourse& course, const GameRecord& line) {
  for (int count = line.moveCount(); count > 0; count -= 2) {
    const auto move = course.taught(line.prefix(count));
    if (!move || (count == line.moveCount() && !move->plan)) {
      return false;
    }
  }
  return Position::sideOfMove(line.moveCount() - 1) == course.side;
}

void reflect(Note& note) {
  for (Cell& hole : note.holes) {
    hole.column = kStandardBoard.columns - 1 - hole.column;
  }
}

}  // namespace

OpeningMove OpeningMove::mirrored() const {
  OpeningMove image = *this;
  image.game = game.mirrored();
  reflect(image.reason);
  if (image.plan) {
    reflect(*image.plan);
  }
  return image;
}

std::optional<OpeningMove> OpeningCourse::taught(const GameRecord& game) const {
  for (const bool turned : {false, true}) {
    const GameRecord sought = turned ? game.mirrored() : game;
    for (const OpeningMove& move : moves) {
      if (move.game.position() == sought.position() && move.game.lastMove() == sought.lastMove()) {
        return turned ? move.mirrored() : move;
      }
    }
  }
  return std::nullopt;
}

std::uint64_t keyEitherWay(const Position& position) {
  return std::min(position.key(), position.mirrored().key());
}

std::optional<OpeningCourse> parseOpenings(std::string_view text, Side side) {
  const Json file = json::parseJson(text).value_or(Json());
  const Json& part = json::field(file, nameOf(side));
  auto moves = json::readList(json::field(part, "moves"), readOpeningMove);
  auto lines = json::readSome(json::field(part, "lines"), readOpeningLine);
  if (!moves || !lines) {
    return std::nullopt;
  }
  OpeningCourse course{side, std::move(*moves), std::move(*lines)};
  const auto whole = [&](const GameRecord& line) { return isWhole(course, line); };
  if (!std::ranges::all_of(course.lines, whole)) {
    return std::nullopt;
  }
  return course;
}

}  // namespace four::course
