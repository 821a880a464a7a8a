#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/rules/game_record.hpp"
#include "core/text/message.hpp"

namespace four::screen {

/// Something drawn on one hole.
struct Mark {
  enum class Kind : std::uint8_t {
    /// A dashed ring in an empty hole that matters to `side`, or round a disc. Both sides may mark
    /// one hole, and the two read differently without colour.
    Ring,
    /// A see-through disc of `side`: a suggested move.
    Ghost,
    /// `label`, a number, written in the hole.
    Label,
    /// A small disc of `side`, which is yet to be played. It bears `label`, a number, if it has
    /// one.
    Planned,
    /// A hole of the four that `side` will make. A scene has none or four, in order along the line.
    Four,
    /// The hole that `side` will have to play, and so give up the one above.
    Forced,
  };

  Cell cell;
  Kind kind = Kind::Ring;
  Side side = Side::Red;
  std::string label = {};

  bool operator==(const Mark&) const = default;
};

/// The chip above a column, such as "Win" over "in 5". A full column has both lines empty.
template <typename Text>
struct ValueChip {
  Text top;
  Text bottom;
  bool best = false;

  bool operator==(const ValueChip&) const = default;
};

/// All that the canvas draws. The last-move mark and the winning line follow from the game.
/// An activity fills it with messages, and the view is given their words.
template <typename Text>
struct SceneOf {
  GameRecord game;
  /// The status line, such as "Your move". Empty on screens with a graph, which takes its place.
  Text headline;
  /// Whether a disc of the side to move may be dropped, and so previewed.
  bool acceptsDrop = false;
  /// A suggested column, lit up with the disc waiting above it.
  std::optional<int> hintColumn;
  std::vector<Mark> marks;
  /// One for each column, or none.
  std::vector<ValueChip<Text>> values;
  /// Whether a win that this scene completes is celebrated.
  bool celebrate = false;
  /// Whether the rows are numbered, for a text that speaks of them.
  bool rowNumbers = false;

  [[nodiscard]] const Position& position() const { return game.position(); }
  bool operator==(const SceneOf&) const = default;
};

using ColumnValue = ValueChip<Message>;
using Scene = SceneOf<Message>;

SceneOf<std::string> inWords(const Scene& scene,
                             const std::function<std::string(const Message&)>& words);

}  // namespace four::screen
