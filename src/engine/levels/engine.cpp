#include "engine/levels/engine.hpp"

#include <variant>

#include "engine/levels/characters.hpp"
#include "engine/levels/perfect_play.hpp"
#include "engine/levels/repertoire_play.hpp"

namespace four::levels {
namespace {

constexpr int kTableBits = 18;
constexpr std::uint64_t kSolverNodesInStep = 8'000;
constexpr std::uint64_t kStepsWithoutBook = 40;
constexpr std::uint64_t kStepsWithRepertoire = RepertoirePlay::kMostNodes / kSolverNodesInStep + 3;

/// Lets `search` step, and keeps only the column of its choice.
auto columnFrom(Lookahead search) {
  return [search = std::move(search)]() mutable -> std::optional<int> {
    const std::optional<Lookahead::Choice> choice = search.step();
    return choice ? std::optional(choice->column) : std::nullopt;
  };
}

/// Whether the solver can score the empty board without a search, as it can with the book.
bool knowsOpening(search::Solver& solver, BoardSize size) {
  search::Budget nothing;
  return solver.solve(Position(size), nothing).has_value();
}

}  // namespace

std::optional<int> Engine::Thought::step() {
  if (!column_) {
    guessed_ = guessed_ || (fallback_ && stepsLeft_-- == 0);
    column_ = guessed_ ? fallback_() : work_();
  }
  return column_;
}

int Engine::Thought::finish() {
  std::optional<int> column;
  while (!column) {
    column = step();
  }
  return *column;
}

Engine::Engine() : table_(kTableBits) {}

Engine::Engine(search::Solver& solver) : solver_(&solver), table_(kTableBits) {}

Engine::Thought Engine::move(const GameRecord& game, Level level, std::uint64_t gameSeed) {
  const Position& position = game.position();
  Random random(mix(gameSeed, position.key()));
  const Character character = characterOf(level, game, gameSeed);
  if (const auto* instinct = std::get_if<Instinct>(&character)) {
    return Thought(playByInstinct(position, *instinct, random));
  }
  auto unproven = columnFrom(Lookahead(table_, position, std::get<Foresight>(character), random));
  if (level != Level::Perfect || !playsOn(level, position.size())) {
    return Thought(std::move(unproven));
  }
  return prove(position, random, std::move(unproven));
}

Engine::Thought Engine::prove(const Position& position, Random& random, Thought::Work unproven) {
  const Board& board = boardOf(position.size());
  if (board.hasRepertoire()) {
    return Thought(
        [play = RepertoirePlay(*solver_, position, random)]() mutable {
          return play.column(kSolverNodesInStep);
        },
        kStepsWithRepertoire, std::move(unproven));
  }
  auto proof = [play = PerfectPlay(*solver_, position, random)]() mutable {
    search::Budget budget{kSolverNodesInStep};
    return play.column(budget);
  };
  // With the book every proof is quick. Without it, one in the opening could take many seconds.
  const bool quick = !board.hasBook() || knowsOpening(*solver_, position.size());
  return quick ? Thought(std::move(proof))
               : Thought(std::move(proof), kStepsWithoutBook, std::move(unproven));
}

Engine::Thought Engine::guess(const Position& position, Level level) {
  Random random(position.key());
  return Thought(columnFrom(Lookahead(table_, position, steadyForesight(level, position), random)));
}

Engine::Thought Engine::bestGuess(const Position& position, std::optional<std::uint64_t> nodes) {
  Random random(position.key());
  Foresight foresight = bestForesight(position.size());
  foresight.nodes = nodes.value_or(foresight.nodes);
  return Thought(columnFrom(Lookahead(table_, position, foresight, random)));
}

}  // namespace four::levels
