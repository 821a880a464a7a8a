#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "engine/search/branch.hpp"

namespace four::search {

/// What the ordering network sees of a node and of each move from it. A feature is the number of a
/// row of weights. The search and the trainer share this code.
template <typename G>
class Features {
  using Lines = LineIndex<G>;

  /// Each kind of feature has a plane of rows. These are indexed by a hole or a small code.
  enum Plane : std::size_t {
    OwnThreat,
    EnemyThreat,
    Reachable,
    Goal,
    AttackingMove,
    DefendingMove,
    OwnThreatMade,
    EnemyThreatMade,
    OwnForcedDisc,
    EnemyForcedDisc,
    Stack,
    Surroundings,
    Replies,
    LoudReplies,
    FollowUpLines,
    PlaneCount
  };
  /// These are indexed by a line. Each is four planes: for the mover's lines with one disc and with
  /// more, and the same for the waiter's.
  enum LinePlanes : std::size_t { Standing = 0, Changed = 4, LinePlaneCount = 8 };

  static constexpr std::size_t kPlaneRows = 64;
  static constexpr std::size_t kLineRows = Lines::kCount;
  static constexpr std::size_t kRowsOfSide = PlaneCount * kPlaneRows + LinePlaneCount * kLineRows;

 public:
  /// Parity makes the game quite different for red and gold, so each has planes of its own.
  static constexpr std::size_t kCount = 2 * kRowsOfSide;

  explicit Features(const Branch<G>& parent)
      : parent_(parent),
        node_(parent.node),
        attacks_(parent.target > 0),
        firstRow_(node_.discs % 2 == 0 ? 0 : kRowsOfSide),
        own_(node_.moverLines - node_.waiterLines),
        enemy_(node_.waiterLines - node_.moverLines) {}

  template <typename Visit>
  [[gnu::always_inline]] void ofNode(Visit visit) const {
    eachHole(OwnThreat, node_.moverThreats, node_.waiterThreats, visit);
    for (int column = 0; column < G::kColumns; ++column) {
      visit(row(Reachable, column * G::kStride + node_.heightOf(column)));
    }
    eachLine(Standing, own_, enemy_, node_.withTwo, visit);
    const int role = attacks_ ? 32 : 0;
    visit(row(Goal, role + std::min(marginOf(parent_.target), 10)));
    visit(row(Goal, role + 11 + std::min((parent_.plies + 1) / 2, 20)));
  }

  template <typename Visit>
  [[gnu::always_inline]] void ofBranch(const Branch<G>& branch, Visit visit) const {
    const Node<G>& end = branch.node;
    const bool same = branch.sameSide;
    const LineSet own = end.linesOf(same) - end.linesOf(!same);
    const LineSet enemy = end.linesOf(!same) - end.linesOf(same);
    const Bitboard64 ownThreats = same ? end.moverThreats : end.waiterThreats;
    const Bitboard64 enemyThreats = same ? end.waiterThreats : end.moverThreats;

    visit(row(attacks_ ? AttackingMove : DefendingMove, std::countr_zero(branch.move)));
    eachHole(OwnThreatMade, ownThreats & ~node_.moverThreats, enemyThreats & ~node_.waiterThreats,
             visit);
    eachHole(OwnForcedDisc, (same ? end.mover : end.waiter) ^ node_.mover ^ branch.move,
             (same ? end.waiter : end.mover) ^ node_.waiter, visit);
    // The mover's lines that it begins or makes a pair in, and the waiter's that it spoils.
    const LineSet grown = (own - own_) | ((own & end.withTwo) - node_.withTwo);
    const LineSet spoilt = enemy_ - enemy;
    eachLine(Changed, grown, spoilt, (grown & end.withTwo) | (spoilt & node_.withTwo), visit);
    visit(row(Stack, stackCode(branch.move)));
    visit(row(Surroundings, surroundingsCode(branch.move)));
    visit(row(Replies, (attacks_ ? 32 : 0) + (same ? 16 : 0) + std::popcount(branch.replies)));
    const LineSet loud = (Lines::touching(branch.replies) & end.withTwo) - end.withThree;
    visit(row(LoudReplies, std::min(3, (loud & enemy).size()) +
                               4 * std::min(3, (loud & own).size()) +
                               16 * std::min(3, std::popcount(branch.replies & ownThreats >> 1))));
    visit(row(FollowUpLines, followUpCode(end)));
  }

 private:
  static int flag(bool condition, int value) { return condition ? value : 0; }

  /// The move's row, and the colours of the two discs beneath it.
  [[nodiscard]] int stackCode(Bitboard64 move) const {
    return 8 * (std::countr_zero(move) % G::kStride) + flag((move >> 1 & node_.mover) != 0, 1) +
           flag((move >> 2 & node_.mover & ~(G::kSpares >> 1)) != 0, 2) + flag(attacks_, 4);
  }

  [[nodiscard]] int surroundingsCode(Bitboard64 move) const {
    const LineSet here = Lines::through(move) & node_.withTwo;
    const LineSet above = Lines::through(move << 1) & node_.withTwo;
    return flag((here & own_).any(), 1) + flag((here & enemy_).any(), 2) +
           flag((above & own_).any(), 4) + flag((above & enemy_).any(), 8) +
           flag((move << 1 & node_.moverThreats) != 0, 16) +
           flag((move << 2 & node_.moverThreats) != 0, 32);
  }

  /// How many lines each side would have if gold always answered on top.
  static int followUpCode(const Node<G>& node) {
    const bool goldMoves = node.discs % 2 != 0;
    const Bitboard64 share = node.empty() & G::kTopParityRows & ~node.reachable();
    const Bitboard64 threats = (goldMoves ? node.moverThreats : node.waiterThreats) & share;
    const LineSet red =
        Lines::all() - node.linesOf(goldMoves) - Lines::touching(share) - Lines::above(threats);
    const LineSet gold =
        Lines::all() - node.linesOf(!goldMoves) - Lines::touching(node.empty() ^ share);
    return std::min(red.size(), 11) + 12 * std::min(gold.size(), 4);
  }

  [[nodiscard]] std::size_t row(std::size_t plane, int index) const {
    return firstRow_ + plane * kPlaneRows + static_cast<std::size_t>(index);
  }

  // The end of a loop is hard for the processor to predict, so each of these serves several planes.

  /// The holes of `own` in `plane`, and those of `enemy` in the next.
  template <typename Visit>
  [[gnu::always_inline]] void eachHole(Plane plane, Bitboard64 own, Bitboard64 enemy,
                                       Visit& visit) const {
    while ((own | enemy) != 0) {
      const bool isOwn = own != 0;
      const Bitboard64 hole = lowestOf(isOwn ? own : enemy);
      visit(row(plane + (isOwn ? 0U : 1U), std::countr_zero(hole)));
      own &= own - 1;
      enemy ^= isOwn ? 0 : hole;
    }
  }

  template <typename Visit>
  [[gnu::always_inline]] void eachLine(LinePlanes planes, LineSet own, LineSet enemy,
                                       LineSet paired, Visit& visit) const {
    const auto inWord = [&](std::size_t first, std::uint64_t lines, std::uint64_t enemies,
                            std::uint64_t pairs) {
      for (; lines != 0; lines &= lines - 1) {
        const int line = std::countr_zero(lines);
        const auto plane =
            static_cast<std::size_t>(2 * (enemies >> line & 1) + (pairs >> line & 1));
        visit(first + row(PlaneCount, line) + (planes + plane) * kLineRows);
      }
    };
    inWord(0, (own | enemy).low(), enemy.low(), paired.low());
    inWord(64, (own | enemy).high(), enemy.high(), paired.high());
  }

  const Branch<G>& parent_;
  const Node<G>& node_;
  bool attacks_;
  std::size_t firstRow_;
  LineSet own_;  ///< The lines that the mover has begun and could still complete.
  LineSet enemy_;
};

}  // namespace four::search
