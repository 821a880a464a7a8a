#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/rules/position.hpp"
#include "engine/search/book.hpp"
#include "engine/search/budget.hpp"

namespace four::search {

/// Finds exact scores on any of `kBoards`. A finished game has a score too: 0 for a draw, and
/// otherwise the loss of the side that would have moved next.
///
/// When a budget runs out, ask the same question again: the search goes on from the very node where
/// it stopped. Questions already answered may be repeated in between, at no cost in nodes. A new
/// question drops the stopped search, though all that it had proved stays in the table.
class Solver {
 public:
  /// The tables keep within `tableBytes`, or a megabyte for each thread and one more if that is
  /// more. Several threads find the same scores as one, in a number of nodes that varies. A
  /// board that is not narrow is searched by one.
  explicit Solver(std::size_t tableBytes, std::size_t threads = 1);
  Solver(const Solver&) = delete;
  Solver(Solver&&) noexcept;
  Solver& operator=(const Solver&) = delete;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  /// The book serves its own board, and must outlive its use here. Null removes it.
  void setBook(const Book* book);
  /// Forgets everything but the book and the node count. A change of board size does the same.
  void clear();
  /// The nodes visited since construction.
  [[nodiscard]] std::uint64_t nodes() const;

  /// The exact score, or nothing if the budget runs out first. A good `guess` saves time.
  std::optional<int> solve(const Position& position, Budget& budget,
                           std::optional<int> guess = std::nullopt);
  int solve(const Position& position);
  /// Whether the score is at least `score`. Much cheaper than the exact score.
  std::optional<bool> reaches(const Position& position, int score, Budget& budget);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace four::search
