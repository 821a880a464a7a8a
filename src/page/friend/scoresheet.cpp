#include "page/friend/scoresheet.hpp"

#include <algorithm>

namespace four::friends {
namespace {

bool isColumn(char entry) {
  return entry >= '1' && entry < '1' + kMaxColumns;
}

}  // namespace

Declarations Declarations::with(const Declarations& other) const {
  return {std::max(asked, other.asked), resigned || other.resigned,
          offersRematch || other.offersRematch};
}

std::optional<Scoresheet> Scoresheet::withLog(std::string_view log) const {
  Scoresheet sheet = blank();
  for (const char entry : log) {
    if (!sheet.allows(entry)) {
      return std::nullopt;
    }
    sheet.write(entry);
  }
  return sheet;
}

GameRecord Scoresheet::record() const {
  for (const Side side : {position().sideToMove(), opponent(position().sideToMove())}) {
    if (declared(side).resigned) {
      return played_.endedWith(Ending::resignationOf(side));
    }
  }
  return played_;
}

int Scoresheet::turns() const {
  return played_.moveCount() - played_.start() + (isSwapped() ? 1 : 0);
}

Side Scoresheet::writer() const {
  return log_.ends_with(kAsk) ? opponent(position().sideToMove()) : position().sideToMove();
}

std::optional<Side> Scoresheet::asker() const {
  const Side waiting = opponent(writer());
  return !isOver() && hasAsked(waiting) ? std::optional(waiting) : std::nullopt;
}

bool Scoresheet::allows(char entry) const {
  if (log_.ends_with(kAsk)) {
    return entry == kGrant || entry == kRefuse;
  }
  if (isColumn(entry)) {
    return position().canPlay(entry - '1');
  }
  if (position().isOver() || log_.size() > kLastTakeBack) {
    return false;
  }
  if (entry == kSwap) {
    return terms_.opening == OpeningRule::Swap && turns() == 1;
  }
  if (!followsMove() || !terms_.allowsTakeBacks()) {
    return false;
  }
  // The side to move must have a disc of its own playing to take back.
  return entry == kAsk ? turns() >= (isSwapped() ? 4 : 2)
                       : entry == kGrant || entry == kRefuse || entry == kUndo;
}

void Scoresheet::write(char entry) {
  if (isColumn(entry)) {
    played_ = played_.after(entry - '1');
  } else if (entry == kGrant || entry == kUndo) {
    played_ = played_.prefix(played_.moveCount() - (followsMove() ? 1 : 2));
  }
  log_ += entry;
}

std::optional<Scoresheet> Scoresheet::continuedBy(const Scoresheet& theirs, Side seat) const {
  const Declarations& claimed = theirs.declared(theirs.afterSwap(opponent(seat)));
  const Declarations& known = declared(afterSwap(opponent(seat)));
  if ((claimed.resigned && !known.resigned) || (claimed.offersRematch && !known.offersRematch) ||
      given() != theirs.given() ||
      !(log_.starts_with(theirs.log_) || theirs.log_.starts_with(log_))) {
    return std::nullopt;
  }
  Scoresheet next = *this;
  for (std::size_t place = log_.size(); place < theirs.log_.size(); ++place) {
    const char entry = theirs.log_[place];
    const Side author = next.afterSwap(seat);
    // A move can be undone without asking only while this side has not seen it.
    const bool entitled = entry == kUndo ? place > log_.size() : next.writer() == author;
    if (!entitled || (entry == kGrant && !next.hasAsked(opponent(author)))) {
      return std::nullopt;
    }
    next.write(entry);
  }
  next.declared(next.afterSwap(seat)) =
      declared(afterSwap(seat)).with(theirs.declared(theirs.afterSwap(seat)));
  return next;
}

void Scoresheet::addDeclarations(const Scoresheet& other) {
  std::ranges::transform(declared_, other.declared_, declared_.begin(), &Declarations::with);
}

bool Scoresheet::covers(const Scoresheet& other) const {
  return log_.starts_with(other.log_) &&
         std::ranges::equal(declared_, other.declared_, [](const auto& own, const auto& theirs) {
           return own.with(theirs) == own;
         });
}

bool Scoresheet::followsMove() const {
  return !log_.empty() && isColumn(log_.back());
}

bool Scoresheet::hasAsked(Side side) const {
  return log_.ends_with(kAsk) || (declared(side).asked == log_.size() && allows(kGrant));
}

}  // namespace four::friends
