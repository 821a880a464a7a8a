#include "core/notation/move_order.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"

namespace four::notation {
namespace {

/// The heights of the columns, as the digits of a number in the base of a column's stride.
using Heights = std::uint32_t;

Heights unitOf(BoardSize size, int column) {
  Heights unit = 1;
  for (; column > 0; --column) {
    unit *= static_cast<Heights>(size.stride());
  }
  return unit;
}

/// The sets of heights that a search has met: a bit for each if the board has few enough, or else
/// a list that can fill up.
class Visited {
 public:
  explicit Visited(Heights count) : bits_(count <= kMostBits ? (count / 32) + 1 : 0) {}

  /// False if it has been met before, or there is no room for it.
  bool add(Heights heights) {
    if (bits_.empty()) {
      return !isFull() && listed_.insert(heights).second;
    }
    std::uint32_t& word = bits_[heights / 32];
    const std::uint32_t before = word;
    word |= 1U << (heights % 32);
    return word != before;
  }

  [[nodiscard]] bool isFull() const { return listed_.size() >= kMostListed; }

 private:
  static constexpr Heights kMostBits = Heights{1} << 24;
  static constexpr std::size_t kMostListed = 100'000;

  std::vector<std::uint32_t> bits_;
  std::unordered_set<Heights> listed_;
};

class Unplayer {
 public:
  Unplayer(BoardSize size, Bitboard red, Bitboard gold)
      : size_(size), discs_{red, gold}, visited_(unitOf(size, size.columns)) {
    for (int row = 0; row < size.rows; ++row) {
      rows_[static_cast<std::size_t>(row)] = size.rowMask(row);
    }
  }

  /// Takes off one of `tops` and then all the other `count - 1` discs of `left`, turn about.
  bool clear(Bitboard left, Bitboard tops, Heights heights, int count) {
    if (count == 0) {
      return true;
    }
    tops &= discs_[static_cast<std::size_t>((count - 1) % 2)];
    // The highest first, which keeps the most columns open to choose from.
    for (auto row = rows_.size(); tops != 0;) {
      const Bitboard level = tops & rows_[row - 1];
      if (level == 0) {
        --row;
        continue;
      }
      const int bit = lowestBit(level);
      const int column = bit / size_.stride();
      const Bitboard rest = left ^ (Bitboard{1} << bit);
      const Heights lower = heights - unitOf(size_, column);
      tops ^= Bitboard{1} << bit;
      if (visited_.add(lower) && clear(rest, rest & ~(rest >> 1), lower, count - 1)) {
        game_ = game_.after(column);
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] const GameRecord& game() const { return game_; }
  [[nodiscard]] bool gaveUp() const { return visited_.isFull(); }

 private:
  BoardSize size_;
  std::array<Bitboard, 2> discs_;
  std::array<Bitboard, kMaxRows> rows_{};
  Visited visited_;
  GameRecord game_{size_};
};

}  // namespace

Result<GameRecord> findMoveOrder(BoardSize size, Bitboard red, Bitboard gold) {
  const Bitboard all = red | gold;
  const int count = holeCount(all);
  const Bitboard mover = count % 2 == 1 ? red : gold;
  if (discsInFours(size, red) != 0 && discsInFours(size, gold) != 0) {
    return Failure{say("read.bothWon")};
  }
  // The last disc must have made every line of four. Then no earlier position holds one.
  Bitboard lasts = 0;
  for (const Cell cell : cellsOf(size, all & ~(all >> 1))) {
    lasts |= discsInFours(size, mover & ~size.bit(cell)) == 0 ? size.bit(cell) : 0;
  }
  if (discsInFours(size, all ^ mover) != 0 || (count > 0 && lasts == 0)) {
    return Failure{say("read.playedOn")};
  }

  Heights heights = 0;
  for (const Cell cell : cellsOf(size, all)) {
    heights += unitOf(size, cell.column);
  }
  // With no red disc at the bottom, the search would try everything before finding that out.
  const bool canStart = count == 0 || (red & size.rowMask(0)) != 0;
  Unplayer unplayer(size, red, gold);
  if (!canStart || !unplayer.clear(all, lasts, heights, count)) {
    return Failure{say(unplayer.gaveUp() ? "read.orderUnknown" : "read.noOrder")};
  }
  return unplayer.game();
}

}  // namespace four::notation
