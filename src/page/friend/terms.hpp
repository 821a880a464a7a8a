#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/rules/game_record.hpp"
#include "page/profile/terms.hpp"
#include "page/screen/options.hpp"

namespace four::friends {

using profile::OpeningRule;

/// What an invitation offers. It holds for every game that comes of it. The only aid that a
/// friend has is the take-back.
struct Terms : profile::Terms {
  static Terms chosenIn(const screen::Options& options);
  /// The inverse of `name`.
  static std::optional<Terms> parse(std::string_view name);

  /// The board, then a word for each thing that is unusual: "7x6 best-of-4 even".
  [[nodiscard]] std::string name() const;
  /// The first version of a letter that can hold these terms.
  [[nodiscard]] int version() const;
  [[nodiscard]] bool allowsTakeBacks() const { return aids; }

  /// The discs that are given in the first game, which `seed` chooses.
  [[nodiscard]] GameRecord firstOpening(std::uint64_t seed) const;
  /// The same on both devices, so that neither player chooses it.
  [[nodiscard]] GameRecord openingAfter(const GameRecord& last) const;

  bool operator==(const Terms&) const = default;

  BoardSize board = kStandardBoard;
};

/// The holes of the largest board that version 1 of a letter can name.
inline constexpr int kCellsOfVersion1 = 56;

}  // namespace four::friends
