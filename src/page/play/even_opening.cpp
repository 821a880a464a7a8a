#include "page/play/even_opening.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/course/even_openings.hpp"

namespace four::play {
namespace {

bool hasSameDiscs(const GameRecord& one, const GameRecord& other) {
  return one.position() == other.position() || one.position() == other.position().mirrored();
}

}  // namespace

bool isEvenOpening(const GameRecord& game) {
  return std::ranges::any_of(course::evenOpenings(game.board()),
                             [&](const GameRecord& each) { return hasSameDiscs(each, game); });
}

GameRecord openingOf(const profile::Game& game) {
  return game.record.prefix(game.record.start());
}

std::optional<GameRecord> chooseOpening(const profile::Profile& profile, profile::Id person,
                                        const GameRecord& last, profile::Id seed) {
  std::vector<GameRecord> openings = course::evenOpenings(last.board());
  if (openings.empty()) {
    return std::nullopt;
  }
  const std::size_t fewest = (openings.size() + 1) / 2;
  const auto setAside = [&](const GameRecord& game) {
    if (openings.size() > fewest && game.start() > 0 && game.board() == last.board()) {
      const GameRecord played = game.prefix(game.start());
      std::erase_if(openings, [&](const GameRecord& each) { return hasSameDiscs(each, played); });
    }
  };
  setAside(last);
  for (const profile::StoredGame& stored : gamesOf(profile, person)) {
    if (stored.game.begun()) {
      setAside(stored.game.record);
    }
  }
  for (auto past = pastGamesOf(profile, person); !past.empty(); past.pop_back()) {
    setAside(past.back().record);
  }
  return openings[static_cast<std::size_t>(seed) % openings.size()];
}

}  // namespace four::play
