#pragma once

#include <optional>
#include <vector>

#include "engine/coach/effort.hpp"
#include "engine/coach/guide.hpp"
#include "engine/coach/prover.hpp"
#include "engine/coach/reasons.hpp"
#include "engine/levels/engine.hpp"

namespace four::coach {

/// The search behind one hint or assessment. Like the prover's, its answers count only in a slice
/// that was not interrupted.
class RootSearch {
 public:
  RootSearch(Prover& prover, levels::Engine& engine, const Position& position,
             const Effort& effort);

  void beginSlice(search::Budget slice);
  [[nodiscard]] bool interrupted() const { return guessing_ || prover_.interrupted(); }

  [[nodiscard]] const Position& position() const { return position_; }
  /// What is proven of the position so far, from its own search and its columns'.
  [[nodiscard]] ScoreRange value() const;
  [[nodiscard]] ScoreRange value(int column) const;

  /// Takes what is `known` of each column as proven.
  void assume(const std::vector<ScoreRange>& known);
  /// One round of a long proof, of which `known` is the fruit so far.
  ScoreRange deepen(ScoreRange known);
  /// Works out the score of one column.
  void settle(int column);
  /// The best move, or the best guess. Its value claims no more than is proven of the position.
  Choice choose(std::optional<int> preferred = std::nullopt);
  /// The same, but of equal moves the one that is hardest to answer.
  Choice trickiest();
  /// The same, but the one with which a line of best play answers the last move of `game`.
  Choice natural(const GameRecord& game);
  /// A move that is proven to be worth at least `score`, trying `likely` first.
  std::optional<Choice> reaching(int score, int likely);
  Explanation explain(const Choice& choice);
  /// Best play from `column` to the end; empty unless its exact score is proven.
  std::vector<int> line(int column);
  /// An answer to `column` that keeps all that is proven of it.
  std::optional<int> refutation(int column);

  // A hint's look at the other columns, which has what is left of its time.

  /// Whether `column` is proven to be worth less than `score`.
  bool fallsShort(int column, int score);
  /// Whether `reply` is proven to win after `column`, or to draw if no more is proven of that.
  bool refutes(int column, int reply);
  /// An answer that holds `column` to less than `score`: the most natural that is quickly proven.
  std::optional<int> answerTo(int column, int score);
  /// Best play from `column` to the end, if that is quickly found.
  std::vector<int> outlook(int column);

 private:
  [[nodiscard]] Choice choiceOf(int column) const;
  int guess();
  void proveResult();
  /// Cut an allowance down to what `Effort::together` leaves for choosing a move, or explaining it.
  search::Budget& forMove(search::Budget& allowance) const;
  search::Budget& forWords(search::Budget& allowance) const;

  Prover& prover_;
  Guide guide_;
  levels::Engine& engine_;
  Position position_;
  Effort effort_;
  std::vector<search::Budget> columnAllowances_;
  std::optional<levels::Engine::Thought> thought_;
  bool guessing_ = false;
};

}  // namespace four::coach
