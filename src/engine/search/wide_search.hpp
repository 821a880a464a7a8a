#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "core/rules/position.hpp"
#include "engine/search/book.hpp"
#include "engine/search/bounds_table.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/tiered_table.hpp"

namespace four::search {

/// A plain null-window search, for a board with too many holes and lines for `Search`. It has one
/// thread and no book. Its path is a stack of its own, so it resumes at the node where it stopped.
template <BoardSize Size>
class WideSearch {
 public:
  struct Node {
    Bitboard mover = 0;
    Bitboard waiter = 0;
    Bitboard waiterThreats = 0;
    int discs = 0;

    static Node from(const Position& position) {
      const Side side = position.sideToMove();
      return {position.discs(side), position.discs(opponent(side)),
              position.threats(opponent(side)), position.discCount()};
    }

    [[nodiscard]] Node after(Bitboard move) const {
      return {waiter, mover | move, threatsOf(Size, mover | move, waiter), discs + 1};
    }
    [[nodiscard]] Bitboard reachable() const { return reachableHoles(Size, mover | waiter); }
    [[nodiscard]] Bitboard safeMoves() const { return safeHoles(reachable(), waiterThreats); }
    [[nodiscard]] bool canWinNow() const {
      return (threatsOf(Size, mover, waiter) & reachable()) != 0;
    }
    [[nodiscard]] Bitboard key() const { return keyOf(Size, mover, waiter); }
    /// The score of winning `plies` moves from now; 0 if the board fills up first.
    [[nodiscard]] int winIn(int plies) const {
      return std::max(0, Size.cells() + 1 - discs - plies) / 2;
    }
  };

  /// Asks whether the mover, who cannot win at once, scores at least `target`.
  struct Question {
    Node node;
    int target = 0;

    static Question root(const Node& node, int target) { return {node, target}; }
  };

  /// Whether a score is best found by asking for ever slower wins, as here, where a search for a
  /// slow one may never come upon a quick one.
  static constexpr bool kDeepens = true;

  /// Takes over the memory of the tables.
  explicit WideSearch(std::span<TieredTable> tables) : table_(tables.front().far().lend()) {}

  /// A bound that answers the question, if that takes no search.
  [[nodiscard]] std::optional<int> known(const Question& question) const {
    const std::optional<bool> reached = lookUp(question);
    return reached ? std::optional(boundOf(question, *reached)) : std::nullopt;
  }

  void start(const Question& question) {
    depth_ = 0;
    enter(frames_[0], question);
  }

  /// Nothing if the budget runs out first.
  std::optional<int> run(Budget& budget, const Book* /*book*/) {
    for (;;) {
      Frame& frame = frames_[depth_];
      if (!frame.expanded) {
        if (budget.nodes == 0) {
          return std::nullopt;
        }
        --budget.nodes;
        expand(frame);
      }
      if (!frame.reached && frame.left > 0) {
        enter(frames_[++depth_], {frame.children[--frame.left].node, 1 - frame.question.target});
        continue;
      }
      table_.store(frame.question.node.key(), frame.question.target, frame.reached);
      if (depth_ == 0) {
        return boundOf(frame.question, frame.reached);
      }
      frames_[--depth_].reached = !frame.reached;
    }
  }

 private:
  static_assert(Size.columns * Size.stride() <= BoundsTable::kKeyBits);

  struct Child {
    Node node;
    int promise = 0;
  };

  struct Frame {
    Question question;
    /// The first `left` are still to be searched, the most promising last.
    std::array<Child, Size.columns> children;
    std::size_t left = 0;
    bool expanded = false;
    bool reached = false;
  };

  /// The row under the top one, and every second row below that.
  static constexpr Bitboard kLowerOfPairs = [] {
    Bitboard rows = 0;
    for (int row = Size.rows - 2; row >= 0; row -= 2) {
      rows |= Size.rowMask(row);
    }
    return rows;
  }();

  static int boundOf(const Question& question, bool reached) {
    return reached ? question.target : question.target - 1;
  }

  static void enter(Frame& frame, const Question& question) {
    frame.question = question;
    frame.left = 0;
    frame.expanded = frame.reached = false;
  }

  /// Whether the side that has to win has no line left. If each column has an even number of empty
  /// holes, the waiter can answer on top of every disc, which leaves the mover only half of them.
  static bool isHopeless(const Node& node, bool moverAttacks) {
    if (!moverAttacks) {
      return !hasFour(Size, Size.allHoles() & ~node.mover);
    }
    const bool followed = (node.reachable() & ~kLowerOfPairs) == 0;
    return !hasFour(Size,
                    node.mover | ((followed ? kLowerOfPairs : Size.allHoles()) & ~node.waiter));
  }

  [[nodiscard]] std::optional<bool> lookUp(const Question& question) const {
    const auto& [node, target] = question;
    if (node.safeMoves() == 0) {
      return target <= -node.winIn(1);
    }
    if (target <= -node.winIn(3) || target > node.winIn(2)) {
      return target <= 0;
    }
    return table_.reaches(node.key(), target);
  }

  /// Looks up every child before any is searched.
  void expand(Frame& frame) const {
    const auto& [node, target] = frame.question;
    frame.expanded = true;
    if (isHopeless(node, target > 0)) {
      frame.reached = target <= 0;
      return;
    }
    for (Bitboard moves = node.safeMoves(); moves != 0 && !frame.reached; moves &= moves - 1) {
      const Node next = node.after(lowestOf(moves));
      if (const std::optional<bool> held = lookUp({next, 1 - target})) {
        frame.reached = !*held;
        continue;
      }
      const int promise =
          2 * Size.columns * holeCount(next.waiterThreats) - Size.offCentre(columnOf(Size, moves));
      std::size_t place = frame.left++;
      for (; place > 0 && frame.children[place - 1].promise >= promise; --place) {
        frame.children[place] = frame.children[place - 1];
      }
      frame.children[place] = {next, promise};
    }
  }

  BoundsTable table_;
  std::array<Frame, Size.cells()> frames_;
  std::size_t depth_ = 0;
};

}  // namespace four::search
