#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/protocol/messages.hpp"
#include "core/rules/lines.hpp"
#include "engine/levels/engine.hpp"
#include "support/positions.hpp"
#include "support/shipped_book.hpp"
#include "support/words.hpp"

namespace four::coach {

using namespace test;

using protocol::Reason;

inline constexpr std::size_t kSmallTable = std::size_t{4} << 20;

/// Games between the quick levels, as they stood at each move with at least `leastDiscs`.
inline std::vector<GameRecord> playedGames(BoardSize size, int leastDiscs, int count) {
  levels::Engine engine;
  Random random(7);
  std::vector<GameRecord> games;
  while (std::ssize(games) < count) {
    const std::uint64_t seed = random.next();
    for (GameRecord line(size); !line.isOver();) {
      if (line.moveCount() >= leastDiscs) {
        games.push_back(line);
      }
      const Level level = random.percent(15) ? Level::Casual : Level::Club;
      line = line.after(engine.move(line, level, seed).finish());
    }
  }
  return games;
}

/// The exact score of each column from a solver that the coach has never touched; very low if full.
inline std::vector<int> trueScores(const Position& position) {
  static search::Solver solver(std::size_t{8} << 20);
  solver.setBook(&shippedBook());
  std::vector<int> scores;
  for (int column = 0; column < position.size().columns; ++column) {
    scores.push_back(position.canPlay(column) ? -solver.solve(position.after(column)) : -kMaxCells);
  }
  return scores;
}

/// Plays `line` out, and checks that each of its moves after the first is a best one.
inline GameRecord endOfBestPlay(const GameRecord& start, const std::vector<int>& line) {
  static search::Solver solver(std::size_t{8} << 20);
  solver.setBook(&shippedBook());
  REQUIRE_FALSE(line.empty());
  GameRecord ahead = start.after(line.front());
  for (std::size_t index = 1; index < line.size(); ++index) {
    REQUIRE(ahead.canPlay(line[index]));
    const int score = solver.solve(ahead.position());
    ahead = ahead.after(line[index]);
    CHECK(solver.solve(ahead.position()) == -score);
  }
  return ahead;
}

/// Looks through every line of best play for one that ends in a given way.
class BestPlay {
 public:
  /// Whether one is won in `cell`. Given `zugzwang`, the loser's last move must be no block.
  // NOLINTNEXTLINE(misc-no-recursion): at most one call for each empty hole.
  bool canEndIn(const Position& position, Cell cell, bool zugzwang = false) {
    if (position.isOver() || position.height(cell.column) > cell.row ||
        !seen_.insert(position.key()).second) {
      return false;
    }
    const auto scores = trueScores(position);
    const Side waiter = opponent(position.sideToMove());
    const bool blocks = position.winningHoles(waiter) != 0;
    bool found = false;
    for (const int column : position.legalColumns()) {
      if (found || scores[static_cast<std::size_t>(column)] != std::ranges::max(scores)) {
        continue;
      }
      const Position next = position.after(column);
      const bool ends = next.canPlay(cell.column) && next.landingCell(cell.column) == cell &&
                        next.winsAt(cell.column, waiter);
      found = ends ? !(zugzwang && blocks) : canEndIn(next, cell, zugzwang);
    }
    return found;
  }

 private:
  std::set<std::uint64_t> seen_;
};

/// The holes that are marked for `side`.
inline Bitboard markedFor(BoardSize size, const std::vector<protocol::HoleMark>& marks, Side side) {
  Bitboard holes = 0;
  for (const protocol::HoleMark& mark : marks) {
    holes |= mark.side == side ? size.bit(mark.cell) : 0;
  }
  return holes;
}

/// The sentences that a text joins, in order.
// NOLINTNEXTLINE(misc-no-recursion): one call for each sentence.
inline std::vector<Message> sentencesOf(const Message& text) {
  if (text.key != "text.sentences") {
    return text.empty() ? std::vector<Message>() : std::vector{text};
  }
  std::vector<Message> sentences;
  for (const Argument& part : text.arguments) {
    std::ranges::copy(sentencesOf(std::get<Message>(part.value)), std::back_inserter(sentences));
  }
  return sentences;
}

inline const Argument::Value& argumentOf(const Message& sentence, std::string_view name) {
  const auto found = std::ranges::find(sentence.arguments, name, &Argument::name);
  REQUIRE_MESSAGE(found != sentence.arguments.end(), std::string(name));
  return found->value;
}

/// A number of a sentence, which must show it to the player.
inline int numberIn(const Message& sentence, std::string_view name) {
  const auto number = static_cast<int>(std::get<std::int64_t>(argumentOf(sentence, name)));
  CHECK_MESSAGE((number == 0 || mentions(sentence, std::to_string(number))), std::string(name));
  return number;
}

/// The keys that the checks have asked after, so that a check which never applies fails its test.
class Coverage {
 public:
  /// The sentence of `text` with that key, if it has one.
  std::optional<Message> find(const Message& text, const std::string& key) {
    const std::vector<Message> sentences = sentencesOf(text);
    const auto found = std::ranges::find(sentences, key, &Message::key);
    met_[key] |= found != sentences.end();
    return found == sentences.end() ? std::nullopt : std::optional(*found);
  }

  /// Those that no text has had.
  [[nodiscard]] std::string unmet() const {
    std::string keys;
    for (const auto& [key, met] : met_) {
      keys += met ? "" : key + " ";
    }
    return keys;
  }

 private:
  std::map<std::string, bool> met_;
};

/// Whether the side to move wins next turn after `column`, whatever the reply. By the rules alone.
inline bool winsInTwo(const Position& position, int column) {
  const Position next = position.after(column);
  const auto hasWin = [](const Position& at) {
    return std::ranges::any_of(at.legalColumns(),
                               [&](int each) { return at.after(each).winner().has_value(); });
  };
  return !next.isOver() && std::ranges::all_of(next.legalColumns(), [&](int reply) {
    return hasWin(next.after(reply));
  });
}

}  // namespace four::coach
