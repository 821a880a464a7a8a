#include "tools/accuracy.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <set>
#include <sstream>

#include "core/english/english.hpp"
#include "core/notation/moves.hpp"
#include "core/rules/random.hpp"
#include "core/rules/score.hpp"
#include "engine/levels/tactics.hpp"

namespace four::tools {
namespace {

std::optional<int> parseScore(const std::string& word) {
  int score = 0;
  const char* end = word.data() + word.size();
  const auto parsed = std::from_chars(word.data(), end, score);
  return parsed.ec == std::errc() && parsed.ptr == end ? std::optional(score) : std::nullopt;
}

}  // namespace

Checked<ScoredColumns> ScoredColumns::parse(const std::string& line, BoardSize size) {
  std::istringstream words(line);
  std::string moves;
  words >> moves;
  const auto game = notation::parseMoves(moves, size);
  if (!game) {
    return Complaint{english::words(describe(game.error()))};
  }
  if (game->isOver()) {
    return Complaint{"The game is already over."};
  }

  ScoredColumns scored{*game, {}};
  for (int column = 0; column < size.columns; ++column) {
    std::string word;
    words >> word;
    scored.scores.push_back(parseScore(word));
    const bool open = game->canPlay(column);
    if (open ? !scored.scores.back() : word != "-") {
      return Complaint{"Column " + std::to_string(column + 1) +
                       (open ? " needs a score." : " is full, so it needs a dash.")};
    }
  }
  if (std::string extra; words >> extra) {
    return Complaint{"There are more scores than columns. Is --board right?"};
  }
  return scored;
}

bool ScoredColumns::keepsResult(int column) const {
  const std::optional<int> played = scores.at(static_cast<std::size_t>(column));
  return played && std::ranges::none_of(scores, [&](const std::optional<int>& score) {
           return score && outcomeOf(*score) > outcomeOf(*played);
         });
}

bool ScoredColumns::choiceMatters() const {
  return !std::ranges::all_of(game.position().legalColumns(),
                              [this](int column) { return keepsResult(column); });
}

std::vector<GameRecord> samplePositions(BoardSize size, int count, int discs, std::uint64_t seed) {
  constexpr int kSpread = 10;
  Random random(seed);
  std::set<std::uint64_t> seen;
  std::vector<GameRecord> positions;
  while (std::ssize(positions) < count) {
    GameRecord game(size);
    for (int left = discs + random.below(kSpread + 1); left > 0 && !game.isOver(); --left) {
      game = game.after(random.pick(levels::sensibleColumns(game.position())));
    }
    const Position& position = game.position();
    const Bitboard threats = position.threats(Side::Red) | position.threats(Side::Gold);
    if (!game.isOver() && (threats & position.reachableHoles()) == 0 &&
        seen.insert(position.key()).second) {
      positions.push_back(game);
    }
  }
  return positions;
}

}  // namespace four::tools
