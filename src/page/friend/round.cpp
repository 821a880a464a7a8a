#include "page/friend/round.hpp"

#include <algorithm>

namespace four::friends {
namespace {

bool isColumn(char entry) {
  return entry >= '1' && entry < '1' + kMaxColumns;
}

}  // namespace

Wishes Wishes::with(const Wishes& other) const {
  return {std::max(asked, other.asked), resigned || other.resigned, again || other.again};
}

std::optional<Round> Round::replay(BoardSize board, std::string_view log) {
  Round round(board);
  for (const char entry : log) {
    if (!round.allows(entry)) {
      return std::nullopt;
    }
    round.write(entry);
  }
  return round;
}

GameRecord Round::record() const {
  for (const Side side : {position().sideToMove(), opponent(position().sideToMove())}) {
    if (wishes(side).resigned) {
      return played_.endedWith(Ending::resignationOf(side));
    }
  }
  return played_;
}

Side Round::writer() const {
  return log_.ends_with(kAsk) ? opponent(position().sideToMove()) : position().sideToMove();
}

std::optional<Side> Round::asker() const {
  const Side waiting = opponent(writer());
  return !isOver() && hasAsked(waiting) ? std::optional(waiting) : std::nullopt;
}

bool Round::allows(char entry) const {
  if (log_.ends_with(kAsk)) {
    return entry == kGrant || entry == kRefuse;
  }
  if (isColumn(entry)) {
    return position().canPlay(entry - '1');
  }
  if (!followsMove() || position().isOver() || log_.size() > kLastTakeBack) {
    return false;
  }
  return entry == kAsk ? position().discCount() >= 2
                       : entry == kGrant || entry == kRefuse || entry == kUndo;
}

void Round::write(char entry) {
  if (isColumn(entry)) {
    played_ = played_.after(entry - '1');
  } else if (entry == kGrant || entry == kUndo) {
    played_ = played_.prefix(played_.moveCount() - (followsMove() ? 1 : 2));
  }
  log_ += entry;
}

std::optional<Round> Round::continuedBy(const Round& theirs, Side author) const {
  const Side other = opponent(author);
  const Wishes& claimed = theirs.wishes(other);
  if ((claimed.resigned && !wishes(other).resigned) || (claimed.again && !wishes(other).again) ||
      !(log_.starts_with(theirs.log_) || theirs.log_.starts_with(log_))) {
    return std::nullopt;
  }
  Round next = *this;
  for (std::size_t place = log_.size(); place < theirs.log_.size(); ++place) {
    const char entry = theirs.log_[place];
    // A move can be undone without asking only while this side has not seen it.
    const bool entitled = entry == kUndo ? place > log_.size() : next.writer() == author;
    if (!entitled || (entry == kGrant && !next.hasAsked(other))) {
      return std::nullopt;
    }
    next.write(entry);
  }
  next.wishes(author) = wishes(author).with(theirs.wishes(author));
  return next;
}

void Round::addWishes(const Round& other) {
  for (const Side side : kSides) {
    wishes(side) = wishes(side).with(other.wishes(side));
  }
}

bool Round::covers(const Round& other) const {
  return log_.starts_with(other.log_) && std::ranges::all_of(kSides, [&](Side side) {
           return wishes(side).with(other.wishes(side)) == wishes(side);
         });
}

bool Round::followsMove() const {
  return !log_.empty() && isColumn(log_.back());
}

bool Round::hasAsked(Side side) const {
  return log_.ends_with(kAsk) || (wishes(side).asked == log_.size() && allows(kGrant));
}

}  // namespace four::friends
