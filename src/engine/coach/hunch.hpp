#pragma once

#include <cstdint>
#include <optional>

#include "core/rules/position.hpp"

namespace four::coach {

/// What the levels' network makes of a position. It decides which question the solver is asked
/// first, since the one with the expected answer is usually much the cheaper, and proves nothing.
struct Hunch {
  int column = 0;
  /// A column that looks nearly as good.
  std::optional<int> second;
  /// For the side to move, in the units of `levels::kJudgementUnit`.
  int value = 0;
  /// What it cost.
  std::uint64_t nodes = 0;

  /// Whether the side to move looks like winning.
  [[nodiscard]] bool hopeful() const { return value > 0; }
};

/// Requires an unfinished game. It always looks one move ahead, and stops after about `nodes`.
Hunch hunchAbout(const Position& position, std::uint64_t nodes);

}  // namespace four::coach
