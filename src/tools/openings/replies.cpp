#include "tools/openings/replies.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <variant>
#include <vector>

#include "engine/levels/characters.hpp"
#include "engine/levels/tactics.hpp"

namespace four::tools::openings {
namespace {

/// People like the column just played, those beside it, and the centre.
double habitFor(const GameRecord& game, int column) {
  constexpr std::array kByDistance{6.0, 3.0, 0.0};
  constexpr std::array kByCentre{8.0, 2.0, 1.0, 0.5};
  const int distance = game.moveCount() == 0 ? 2 : std::abs(column - game.lastMove());
  return kByDistance[static_cast<std::size_t>(std::min(distance, 2))] +
         kByCentre[static_cast<std::size_t>(game.board().offCentre(column) / 2)];
}

}  // namespace

std::set<int> Replies::lotsOfMaster(const GameRecord& game) {
  // The seed also orders moves of equal value, and so can decide which is the last on the list.
  constexpr std::uint64_t kOrders = 3;
  constexpr int kDraws = 40;
  std::set<int> columns;
  for (std::uint64_t seed = 1; seed <= kOrders; ++seed) {
    const levels::Character character = levels::characterOf(Level::Master, game, seed);
    Random random(mix(seed, game.position().key()));
    if (const auto* instinct = std::get_if<levels::Instinct>(&character)) {
      for (int draw = 0; draw < kDraws; ++draw) {
        columns.insert(playByInstinct(game.position(), *instinct, random));
      }
      continue;
    }
    levels::Lookahead search(table_, game.position(), std::get<levels::Foresight>(character),
                             random);
    columns.insert(search.finish().column);
    for (const levels::Lookahead::Choice& choice : search.shortlist()) {
      columns.insert(choice.column);
    }
  }
  return columns;
}

std::set<int> Replies::ofMaster(const GameRecord& game) {
  std::set<int> columns = lotsOfMaster(game);
  for (const int column : lotsOfMaster(game.mirrored())) {
    columns.insert(game.board().columns - 1 - column);
  }
  return columns;
}

std::array<double, kMaxColumns> Replies::chances(const GameRecord& game) {
  constexpr std::array kSampled{Level::Casual, Level::Club, Level::Strong};
  constexpr std::uint64_t kSeeds = 16;
  std::array<double, kMaxColumns> chances{};
  const std::vector<int> sensible = levels::sensibleColumns(game.position());
  double habits = 0;
  for (const int column : sensible) {
    habits += habitFor(game, column);
  }
  for (const int column : sensible) {
    chances[static_cast<std::size_t>(column)] = habitFor(game, column) / habits / 2;
  }
  for (const Level level : kSampled) {
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
      const int column = engine_.move(game, level, seed).finish();
      chances[static_cast<std::size_t>(column)] += 0.5 / (kSampled.size() * kSeeds);
    }
  }
  return chances;
}

}  // namespace four::tools::openings
