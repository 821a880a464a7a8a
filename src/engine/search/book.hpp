#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/rules/position.hpp"
#include "core/text/result.hpp"

namespace four::search {

/// Exact scores of early positions on one board. docs/solver.md describes the file.
class Book {
 public:
  /// The most discs for which a position's rank fits 31 bits.
  static constexpr int mostDiscs(BoardSize board) {
    std::int64_t ranks = 0;
    std::int64_t heights = 1;
    std::int64_t colourings = 1;
    int discs = 0;
    while ((ranks += heights * colourings) <= INT32_MAX) {
      ++discs;
      heights = heights * (discs + board.columns - 1) / discs;
      colourings = colourings * discs / ((discs + 1) / 2);
    }
    return discs - 1;
  }

  /// Whether a book can do without the positions of that many discs. They come just before the
  /// board's `bookDiscs`, and are scored from those when they are asked for.
  static bool isImplied(BoardSize board, int discs);

  struct Entry {
    Position position;
    int score = 0;
  };

  /// A book that knows nothing.
  Book() = default;
  /// Requires positions on one of `kBoards` that `isNarrow`, of at most `mostDiscs` discs.
  explicit Book(std::span<const Entry> entries);

  /// Requires an unfinished game on its board, of at most `mostDiscs` discs.
  void add(const Entry& entry);

  /// Refuses a file that is damaged in any way.
  static Result<Book> parse(std::span<const std::uint8_t> bytes);
  [[nodiscard]] std::vector<std::uint8_t> serialise() const;

  /// Nothing for a position that the book lacks, as it does every finished game.
  [[nodiscard]] std::optional<int> score(const Position& position) const;
  [[nodiscard]] std::optional<int> score(Bitboard64 mover, Bitboard64 waiter) const;
  /// A score that the position has at least, since no move beats the best of a position that it
  /// can come from. Just past the book, it is most often the exact one.
  [[nodiscard]] std::optional<int> leastScore(const Position& position) const;

  [[nodiscard]] BoardSize board() const { return board_; }
  /// The most discs in any of its positions; -1 if it has none.
  [[nodiscard]] int depth() const { return depth_; }
  /// The number of stored positions, counting a reflected pair once.
  [[nodiscard]] std::size_t size() const { return ranks_.size(); }

 private:
  void append(std::uint32_t rank, int score);
  [[nodiscard]] std::optional<int> minimax(Bitboard64 mover, Bitboard64 waiter) const;

  BoardSize board_ = kStandardBoard;
  std::vector<std::uint32_t> ranks_;
  std::vector<std::int8_t> scores_;
  int depth_ = -1;
};

}  // namespace four::search
