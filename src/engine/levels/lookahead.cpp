#include "engine/levels/lookahead.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "engine/levels/tactics.hpp"

namespace four::levels {
namespace {

constexpr std::uint64_t kNodesInStep = 8'000;
constexpr int kKeenness = 3 * kJudgementUnit;
/// A win in this many turns is plain enough that a slower one would look like teasing.
constexpr int kPlainWinTurns = 3;
constexpr int kClearLead = 3 * kJudgementUnit / 4;
constexpr int kWorryingFall = kJudgementUnit / 2;

}  // namespace

Lookahead::Lookahead(LookaheadTable& table, const Position& position, const Foresight& foresight,
                     Random& random)
    : size_(position.size()),
      discs_(position.discCount()),
      foresight_(foresight),
      search_(table, *foresight.network) {
  // Shuffled, because the first of equal moves stays the favourite.
  std::vector<int> columns = shuffledSensibleColumns(position, random);
  const auto isAim = [&](int column) { return (foresight.aims & size_.columnMask(column)) != 0; };
  if (foresight.gambles && std::ranges::any_of(columns, isAim)) {
    std::erase_if(columns, std::not_fn(isAim));
  }
  candidates_.reserve(columns.size());
  for (const int column : columns) {
    const Layout next = Layout::of(position).after(size_.bit(position.landingCell(column)));
    const int keenness = isAim(column) ? foresight.noise + kKeenness : 0;
    candidates_.push_back({{column, 0}, next, random.below(foresight.noise + 1) + keenness});
  }

  Choice& first = candidates_.front().choice;
  const Side mover = position.sideToMove();
  if (position.winsAt(first.column, mover)) {
    first.value = kForced + winScore(size_, discs_);
  } else if (safeHoles(position.reachableHoles(), position.threats(opponent(mover))) == 0) {
    first.value = -kForced - winScore(size_, discs_ + 1);
  }
  hasChoice_ = columns.size() > 1 && !isForced(first.value);
  decided_ = !hasChoice_;
  if (foresight.choices > 1) {
    lot_ = Random(random.next());
  }
}

std::optional<Lookahead::Choice> Lookahead::step() {
  search_.allow(std::min(kNodesInStep, foresight_.nodes));
  while (!decided_) {
    Candidate& candidate = candidates_[next_];
    const bool examined =
        withBoard(size_, [&]<BoardSize Size>() { return examine<Size>(candidate); });
    if (examined) {
      advance();
    }
    decided_ = decided_ || isSpent();
    if (!examined && !decided_) {
      return std::nullopt;
    }
  }
  return shortlist_.empty() ? candidates_.front().choice : Random(lot_).pick(shortlist_);
}

Lookahead::Choice Lookahead::finish() {
  std::optional<Choice> choice;
  while (!choice) {
    choice = step();
  }
  return *choice;
}

int Lookahead::leastGoodEnough() const {
  const int best = candidates_.front().appeal();
  if (!isForced(best)) {
    return std::max(std::min({best / 2, best * 2, kClearLead}) - foresight_.margin, 1 - kForced);
  }
  const bool isDistantWin = best > 0 && best - kForced <= winScore(size_, discs_) - kPlainWinTurns;
  return isDistantWin ? kForced : best;
}

int Lookahead::appealToBeat() const {
  if (foresight_.choices == 1) {
    return candidates_.front().appeal();
  }
  const auto choices = static_cast<std::size_t>(foresight_.choices);
  return std::max(leastGoodEnough() - 1,
                  next_ < choices ? -kBeyondValues : candidates_[choices - 1].appeal());
}

template <BoardSize Size>
bool Lookahead::examine(Candidate& candidate) {
  const LayoutOn<Size> next = fitted<Size>(candidate.next);
  int value = 0;
  if (next_ == 0 || depth_ == 1) {
    value = -search_.search<Size>(next, depth_ - 1, -kBeyondValues, kBeyondValues);
  } else {
    const int toBeat = appealToBeat();
    const int alpha = isForced(toBeat) || isForced(toBeat + 1) ? toBeat : toBeat - candidate.bonus;
    const int reduction = reductionFor((alpha - candidate.choice.value) / 2, depth_ - 3);
    value = search_.challenge<Size>(next, depth_ - 1, reduction, alpha, kBeyondValues);
  }
  if (search_.stopped()) {
    return false;
  }
  candidate.choice.value = value;
  return true;
}

void Lookahead::advance() {
  for (std::size_t place = next_;
       place > 0 && candidates_[place - 1].appeal() < candidates_[place].appeal(); --place) {
    std::swap(candidates_[place - 1], candidates_[place]);
  }
  if (++next_ < candidates_.size()) {
    return;
  }

  if (foresight_.choices > 1) {
    shortlist_.clear();
    for (const Candidate& candidate : candidates_) {
      if (std::ssize(shortlist_) < foresight_.choices && candidate.appeal() >= leastGoodEnough()) {
        shortlist_.push_back(candidate.choice);
      }
    }
  }
  earlierValue_ = candidates_.front().choice.value;
  // Once the search reaches the end that it foresees, no quicker win can be hiding.
  const int lastDisc =
      size_.cells() - (isForced(earlierValue_) ? 2 * (std::abs(earlierValue_) - kForced) : 0);
  const bool othersLose = candidates_[1].choice.value <= -kForced && !isForced(earlierValue_);
  decided_ = depth_ >= foresight_.depth || discs_ + depth_ >= lastDisc || othersLose;
  next_ = 0;
  ++depth_;
}

bool Lookahead::isSpent() const {
  const bool inTrouble =
      next_ > 0 && candidates_.front().choice.value < earlierValue_ - kWorryingFall;
  return depth_ > 1 && search_.nodes() >= foresight_.nodes * (inTrouble ? 2 : 1);
}

}  // namespace four::levels
