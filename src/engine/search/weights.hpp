#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/rules/board.hpp"

namespace four::search {

/// What a move earns for each plain trait; see `Ordering`.
enum Habit : std::size_t {
  Centre,  // and the next three, by distance from the centre
  Leftward = Centre + 4,
  Height,
  TopParity,
  Threat,
  WellPlacedThreat,
  Forcing,
  KeepsTheMove,
  Reply,
  UnderOwnThreat,
  TwoUnderOwnThreat,
  TwoUnderEnemyThreat,
  OnOwnDisc,
  OnOwnPair,
  OnEnemyPair,
  OwnLine,
  EnemyLine,
  EnemyPair,
  UnclaimedLine,
  HabitCount
};
using Habits = std::array<std::int16_t, HabitCount>;

/// Everything that `four train-ordering` learns.
struct Weights {
  /// The network's hidden units. The first half speak for a move and the rest against it.
  static constexpr std::size_t kUnits = 32;
  static constexpr std::size_t kLanes = 4;
  static constexpr std::size_t kHabitSets = 8;

  /// A feature's weights as 16-bit lanes, so that plain 64-bit sums add four at once on any
  /// processor. A negative lane borrows from the next, which the sums undo.
  struct alignas(64) Row {
    std::array<std::uint64_t, kUnits / kLanes> words{};
  };

  /// The size of a file: each habit in two bytes, low first, then each weight of each row in one.
  static std::size_t fileBytes(BoardSize size);
  /// Requires a whole file.
  static Weights parse(std::string_view file);
  /// The file that comes with the program.
  static std::string_view shippedFile(BoardSize size);
  static const Weights& shipped(BoardSize size);

  /// The habits differ by which colour has to win, by whether that is the mover, and by whether the
  /// network has a say as well.
  static constexpr std::size_t habitSet(Side attacker, bool attacks, bool advised) {
    return (attacker == Side::Gold ? 4U : 0U) + (advised ? 2U : 0U) + (attacks ? 1U : 0U);
  }

  std::array<Habits, kHabitSets> habits{};
  std::vector<Row> rows;
};

/// The bytes of each narrow board's `ordering`, in the order of `kBoardTable`.
std::span<const std::string_view> weightFiles();

}  // namespace four::search
