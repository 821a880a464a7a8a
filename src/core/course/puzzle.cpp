#include "core/course/puzzle.hpp"

#include <algorithm>
#include <charconv>

#include "core/course/daily.hpp"
#include "core/course/data_file.hpp"
#include "core/notation/moves.hpp"

namespace four::course {
namespace {

std::optional<Puzzle> readPuzzle(const Json& entry) {
  const auto game = readOpenGame(entry);
  const auto goal =
      json::readName(json::field(entry, "goal"), std::array{Goal::Win, Goal::Hold, Goal::Block});
  if (!game || !goal) {
    return std::nullopt;
  }
  const auto turns = *goal == Goal::Win
                         ? json::readInt(json::field(entry, "turns"), 1, kMaxPuzzleTurns)
                         : json::readInt(json::field(entry, "turns"), 0, 0);
  auto solutions = json::readSome(json::field(entry, "solutions"), [&](const Json& value) {
    const auto column = json::readInt(value, 1, kMaxColumns);
    return column && game->canPlay(*column - 1) ? std::optional(*column - 1) : std::nullopt;
  });
  auto themes = json::readSome(json::field(entry, "themes"),
                               [](const Json& value) { return json::readName(value, kThemes); });
  const auto level = json::readName(json::field(entry, "level"), kLevels);
  const Json& daily = json::field(entry, "daily");
  const auto slot = json::readInt(daily, 0, kDailySlots - 1);
  const Json& starter = json::field(entry, "starter");
  std::string id = puzzleId(game->position());
  // The site's copy leaves the ids out, as they are a quarter of its download.
  const Json& written = json::field(entry, "id");
  if (!turns || !solutions || !themes || !level || (!slot && !daily.is_null()) ||
      (!starter.is_null() && !starter.is_boolean()) ||
      (!written.is_null() && json::readString(written) != id)) {
    return std::nullopt;
  }
  return Puzzle{std::move(id),
                *game,
                *goal,
                *turns,
                std::move(*solutions),
                std::move(*themes),
                *level,
                slot,
                json::readBool(starter).value_or(false)};
}

}  // namespace

bool Puzzle::isSolution(int column) const {
  return std::ranges::find(solutions, column) != solutions.end();
}

bool Puzzle::has(Theme theme) const {
  return std::ranges::find(themes, theme) != themes.end();
}

std::string puzzleId(const Position& position) {
  constexpr int kDigitsAndLetters = 36;
  std::array<char, 16> text{};
  const std::uint64_t key = std::min(position.key(), position.mirrored().key());
  return {text.data(),
          std::to_chars(text.data(), text.data() + text.size(), key, kDigitsAndLetters).ptr};
}

Result<std::vector<Puzzle>> parsePuzzles(std::string_view json) {
  return readEntries(json, "puzzles", readPuzzle, "puzzles.damaged", "puzzles.damagedEntry");
}

std::string formatPuzzle(const Puzzle& puzzle) {
  Json entry{{"id", puzzle.id},
             {"moves", notation::formatMoves(puzzle.game)},
             {"goal", nameOf(puzzle.goal)},
             {"turns", puzzle.turns},
             {"level", nameOf(puzzle.level)}};
  for (const int column : puzzle.solutions) {
    entry["solutions"].push_back(column + 1);
  }
  for (const Theme theme : puzzle.themes) {
    entry["themes"].push_back(nameOf(theme));
  }
  if (puzzle.game.board() != kStandardBoard) {
    entry["board"] = nameOf(puzzle.game.board());
  }
  if (puzzle.dailySlot) {
    entry["daily"] = *puzzle.dailySlot;
  }
  if (puzzle.starter) {
    entry["starter"] = true;
  }
  return json::formatJson(entry);
}

}  // namespace four::course
