#include "tools/players.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "core/rules/random.hpp"
#include "engine/levels/tactics.hpp"

namespace four::tools {
namespace {

/// The column that a plan calls for, legal or not. `random` starts alike at each move of a game.
using Plan = std::function<int(const GameRecord&, Random& random)>;
constexpr int kNoColumn = -1;

int carefulColumn(const Position& position, Random& random) {
  const std::vector<int> blocks = levels::winningColumns(position, opponent(position.sideToMove()));
  if (!blocks.empty()) {
    return random.pick(blocks);
  }
  std::vector<int> tickets;
  for (const int column : position.legalColumns()) {
    const int fromEdge = std::min(column, position.size().columns - 1 - column);
    tickets.insert(tickets.end(), std::size_t{1} << fromEdge, column);
  }
  return random.pick(tickets);
}

Player following(Plan plan) {
  return [plan = std::move(plan)](const GameRecord& game, std::uint64_t gameSeed) {
    const Position& position = game.position();
    if (const auto wins = levels::winningColumns(position, position.sideToMove()); !wins.empty()) {
      return wins.front();
    }
    Random forGame(gameSeed);
    Random forMove(mix(gameSeed, position.key()));
    const int column = plan(game, forGame);
    return position.canPlay(column) ? column : carefulColumn(position, forMove);
  };
}

int noPlan(const GameRecord& /*game*/, Random& /*random*/) {
  return kNoColumn;
}

int centre(const GameRecord& game, Random& /*random*/) {
  const Position& position = game.position();
  const std::vector<int> blocks = levels::winningColumns(position, opponent(position.sideToMove()));
  return std::ranges::min(blocks.empty() ? position.legalColumns() : blocks, {},
                          [&](int column) { return game.board().offCentre(column); });
}

int copy(const GameRecord& game, Random& /*random*/) {
  const std::optional<Cell> last = game.lastCell();
  return last ? last->column : kNoColumn;
}

int mirror(const GameRecord& game, Random& /*random*/) {
  const std::optional<Cell> last = game.lastCell();
  return last ? game.board().columns - 1 - last->column : kNoColumn;
}

/// The open columns from left to right, starting at one that is chosen for the game.
std::vector<int> sweep(const Position& position, Random& random) {
  std::vector<int> columns = position.legalColumns();
  const int start = random.below(position.size().columns);
  std::ranges::rotate(columns, std::ranges::lower_bound(columns, start));
  return columns;
}

int stack(const GameRecord& game, Random& random) {
  return sweep(game.position(), random).front();
}

int bottomRow(const GameRecord& game, Random& random) {
  return std::ranges::min(sweep(game.position(), random), {},
                          [&](int column) { return game.position().height(column); });
}

struct Script {
  std::string_view name;
  int (*plan)(const GameRecord&, Random&);
};

constexpr std::array<Script, 6> kScripts{{{"careful", noPlan},
                                          {"centre", centre},
                                          {"copy", copy},
                                          {"mirror", mirror},
                                          {"stack", stack},
                                          {"bottom-row", bottomRow}}};

}  // namespace

Player levelPlayer(levels::Engine& engine, Level level) {
  return [&engine, level](const GameRecord& game, std::uint64_t gameSeed) {
    return engine.move(game, level, gameSeed).finish();
  };
}

std::optional<Player> scriptedPlayer(std::string_view name) {
  for (const Script& script : kScripts) {
    if (script.name == name) {
      return following(script.plan);
    }
  }
  return std::nullopt;
}

std::vector<std::string> scriptedPlayerNames() {
  std::vector<std::string> names;
  names.reserve(kScripts.size());
  for (const Script& script : kScripts) {
    names.emplace_back(script.name);
  }
  return names;
}

Player replayingPlayer(const GameRecord& game) {
  return following([game](const GameRecord& replay, Random& /*random*/) {
    return replay.moveCount() < game.moveCount() ? game.move(replay.moveCount()) : kNoColumn;
  });
}

}  // namespace four::tools
