#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/rules/game_record.hpp"
#include "page/friend/terms.hpp"

namespace four::friends {

// The entries of a log, besides the columns "1" to "9".

/// The side to move asks to take back its last move, and waits for the answer.
inline constexpr char kAsk = '?';
inline constexpr char kGrant = 'y';
inline constexpr char kRefuse = 'n';
/// Takes back a move that was never sent.
inline constexpr char kUndo = 'u';
/// Gold takes Red, and with it the first disc.
inline constexpr char kSwap = 's';

/// Past this length a log takes only moves, so that it always fits in a link.
inline constexpr std::size_t kLastTakeBack = 150;

/// What one side can say out of turn. None of it can be unsaid, so copies always merge.
struct Declarations {
  /// The length of the log when this side last asked, out of turn, for a take-back.
  std::size_t asked = 0;
  bool resigned = false;
  bool offersRematch = false;

  [[nodiscard]] Declarations with(const Declarations& other) const;
  bool operator==(const Declarations&) const = default;
};

/// One game between two devices. Its log only grows, and at any moment just one side may add to
/// it, so the two cannot both have the move. A side is a player's present colour, unless it is
/// called a seat, which is the colour that they had before any swap.
class Scoresheet {
 public:
  Scoresheet() = default;
  /// All the discs of `given` are on the board before the log begins.
  Scoresheet(const Terms& terms, const GameRecord& given)
      : terms_(terms), played_(given.withStart(given.moveCount())) {}

  /// This game with another log, and no declarations. Nothing unless every entry is legal.
  [[nodiscard]] std::optional<Scoresheet> withLog(std::string_view log) const;
  /// This game before anyone had done anything.
  [[nodiscard]] Scoresheet blank() const { return {terms_, given()}; }

  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] GameRecord given() const { return played_.prefix(played_.start()); }
  [[nodiscard]] const Position& position() const { return played_.position(); }
  /// The moves that stand, and the ending. An end on the board prevails over a resignation that
  /// crossed with it, and if both resign at once, the side to move loses.
  [[nodiscard]] GameRecord record() const;
  [[nodiscard]] const std::string& log() const { return log_; }
  [[nodiscard]] const Declarations& declared(Side side) const { return declared_[index(side)]; }
  Declarations& declared(Side side) { return declared_[index(side)]; }
  [[nodiscard]] bool isSwapped() const { return log_.find(kSwap) != std::string::npos; }
  /// The side of a seat, or the seat of a side.
  [[nodiscard]] Side afterSwap(Side side) const { return isSwapped() ? opponent(side) : side; }
  /// The turns that stand: the discs that were not given, and a swap.
  [[nodiscard]] int turns() const;

  /// The side that may add the next entry.
  [[nodiscard]] Side writer() const;
  /// The side that waits for an answer about a take-back.
  [[nodiscard]] std::optional<Side> asker() const;
  [[nodiscard]] bool isOver() const { return record().isOver(); }
  /// Whether the log's last entry is a column.
  [[nodiscard]] bool followsMove() const;

  /// Whether the log may go on with `entry`, whatever the declarations.
  [[nodiscard]] bool allows(char entry) const;
  /// Requires `allows(entry)`.
  void write(char entry);

  /// This game with what `seat` has added in `theirs`. Nothing if `theirs` took another course,
  /// or holds something that only the other side could have done.
  [[nodiscard]] std::optional<Scoresheet> continuedBy(const Scoresheet& theirs, Side seat) const;
  /// Takes the declarations of `other`, on trust.
  void addDeclarations(const Scoresheet& other);
  /// Whether `other` holds nothing that this does not.
  [[nodiscard]] bool covers(const Scoresheet& other) const;

  bool operator==(const Scoresheet&) const = default;

 private:
  [[nodiscard]] std::size_t index(Side side) const {
    return static_cast<std::size_t>(afterSwap(side));
  }
  [[nodiscard]] bool hasAsked(Side side) const;

  Terms terms_;
  /// Without any resignation, which is among the declarations.
  GameRecord played_;
  std::string log_;
  /// By seat.
  std::array<Declarations, 2> declared_{};
};

}  // namespace four::friends
