#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "core/rules/game_record.hpp"
#include "core/rules/level.hpp"
#include "core/rules/random.hpp"
#include "engine/levels/lookahead_table.hpp"
#include "engine/search/solver.hpp"

namespace four::levels {

/// The computer's play at every level. No position given to it may be over.
///
/// A move depends only on the game, the level and the seed, on every platform. The exception
/// is Perfect without a board's book, which proves more moves once the solver's table is warm.
class Engine {
 public:
  /// A job that is done in steps, so that a caller without threads stays responsive. It may be
  /// dropped at any time. Only the newest is to be stepped, and only while its engine lives.
  class Thought {
   public:
    /// Works for about 10 ms at most, counted in nodes, and returns the column once it is decided.
    std::optional<int> step();
    /// Steps until it is decided.
    int finish();
    /// Whether Perfect ran out of time for its proof, and decided without one.
    [[nodiscard]] bool guessed() const { return guessed_; }

   private:
    friend class Engine;
    using Work = std::function<std::optional<int>()>;

    /// Once `work` has been stepped `steps` times in vain, `fallback` takes over.
    explicit Thought(Work work, std::uint64_t steps = 0, Work fallback = {})
        : work_(std::move(work)), stepsLeft_(steps), fallback_(std::move(fallback)) {}
    explicit Thought(int column) : column_(column) {}

    Work work_;
    std::uint64_t stepsLeft_ = 0;
    Work fallback_;
    std::optional<int> column_;
    bool guessed_ = false;
  };

  /// Plays every level but Perfect.
  Engine();
  /// Only Perfect uses the solver, which must outlive the engine.
  explicit Engine(search::Solver& solver);

  /// `gameSeed` is the same for all moves of one game. Perfect proves nothing on a board that it
  /// does not play on.
  Thought move(const GameRecord& game, Level level, std::uint64_t gameSeed);
  /// What a level from Club up thinks best, without the variety of its play. It proves nothing.
  Thought guess(const Position& position, Level level);
  /// The strongest search that proves nothing: about half a second in a browser, or for `nodes`.
  Thought bestGuess(const Position& position, std::optional<std::uint64_t> nodes = std::nullopt);

 private:
  /// Perfect's move. In the browser it is downloaded with the solver.
  [[gnu::noinline]] Thought prove(const Position& position, Random& random, Thought::Work unproven);

  search::Solver* solver_ = nullptr;
  LookaheadTable table_;
};

}  // namespace four::levels
