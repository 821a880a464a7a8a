#include "core/rules/game_record.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>

namespace four::inline rules {

Position GameRecord::positionAfter(int count) const {
  Position earlier(board());
  for (int index = 0; index < count; ++index) {
    earlier = earlier.after(move(index));
  }
  return earlier;
}

int GameRecord::move(int index) const {
  assert(index >= 0 && index < moveCount());
  return moves_[static_cast<std::size_t>(index)];
}

std::optional<Cell> GameRecord::lastCell() const {
  if (moveCount() == 0) {
    return std::nullopt;
  }
  return Cell{lastMove(), position_.height(lastMove()) - 1};
}

std::optional<Side> GameRecord::winner() const {
  return ending_ ? ending_->winner : std::nullopt;
}

std::optional<Side> GameRecord::loser() const {
  return ending_ ? ending_->loser() : std::nullopt;
}

bool GameRecord::endedBy(Ending::Cause cause) const {
  return ending_ && ending_->cause == cause;
}

GameRecord GameRecord::after(int column) const {
  assert(canPlay(column));
  GameRecord next = *this;
  next.moves_[static_cast<std::size_t>(moveCount())] = static_cast<std::uint8_t>(column);
  next.position_ = position_.after(column);
  if (next.position_.isOver()) {
    const auto side = next.position_.winner();
    next.ending_ = Ending{side ? Ending::Cause::Four : Ending::Cause::FullBoard, side};
  }
  return next;
}

GameRecord GameRecord::endedWith(Ending ending) const {
  assert(!ending.isOnBoard());
  GameRecord ended = *this;
  ended.ending_ = ending_.value_or(ending);
  return ended;
}

GameRecord GameRecord::prefix(int count) const {
  GameRecord earlier(board());
  for (int index = 0; index < count; ++index) {
    earlier = earlier.after(move(index));
  }
  earlier.start_ = std::min(start_, count);
  return earlier;
}

GameRecord GameRecord::withStart(int count) const {
  assert(count >= 0 && count <= moveCount());
  GameRecord given = *this;
  given.start_ = count;
  return given;
}

GameRecord GameRecord::mirrored() const {
  GameRecord mirror = *this;
  mirror.position_ = position_.mirrored();
  for (int index = 0; index < moveCount(); ++index) {
    mirror.moves_[static_cast<std::size_t>(index)] =
        static_cast<std::uint8_t>(board().columns - 1 - move(index));
  }
  return mirror;
}

bool GameRecord::startsWith(const GameRecord& other) const {
  return board() == other.board() && moveCount() >= other.moveCount() &&
         std::equal(moves_.begin(), moves_.begin() + other.moveCount(), other.moves_.begin());
}

}  // namespace four::inline rules
