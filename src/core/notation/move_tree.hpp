#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/rules/game_record.hpp"

namespace four::notation {

inline constexpr int kMaxTreeMoves = 500;

/// A study: moves from a starting position, with variations and notes. A move is named by the
/// game that ends with it.
class MoveTree {
 public:
  struct Node {
    int column = 0;
    std::string note = {};
    /// The first carries on the line, and the others are variations on it.
    std::vector<Node> next = {};

    bool operator==(const Node&) const = default;
  };

  /// The discs of `start` were set up, not played, so they cannot be taken back.
  explicit MoveTree(const GameRecord& start) : start_(start) {}

  [[nodiscard]] const GameRecord& start() const { return start_; }
  /// Stands for `start()`, and has no column.
  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] int moveCount() const;

  /// Null if the tree does not hold these moves.
  [[nodiscard]] const Node* find(const GameRecord& game) const;
  /// Where the line through `game` ends. This and all below require that it is in the tree.
  [[nodiscard]] GameRecord endOfLine(GameRecord game) const;
  [[nodiscard]] bool isMainLine(const GameRecord& game) const;

  /// Adds whichever moves of `game` are new. Requires that it starts with `start()`.
  void add(const GameRecord& game);
  /// Makes the line through `game` the main one.
  void promote(const GameRecord& game);
  /// Removes its last move, and all that follows it. Requires that it is not the start.
  void remove(const GameRecord& game);
  /// Keeps all of it, as lines of valid UTF-8 without spaces at their ends.
  void setNote(const GameRecord& game, std::string_view note);

  bool operator==(const MoveTree&) const = default;

 private:
  Node& reach(const GameRecord& game, bool promoting);

  GameRecord start_;
  Node root_;
};

}  // namespace four::notation
