#include "page/review/grader.hpp"

#include <algorithm>

#include "page/review/habits.hpp"

namespace four::review {

std::optional<protocol::AssessRequest> Grader::wanted() {
  findWork();
  while (!waiting_.empty()) {
    const profile::PastGame& game = waiting_.front();
    // Another tab may have been quicker.
    if (index_ >= 0 && !isGraded(store_.profile(), owner_, game.id)) {
      return protocol::AssessRequest{.game = game.record.prefix(index_),
                                     .played = game.record.move(index_),
                                     .everyColumn = false,
                                     .tacticsOnly = true};
    }
    waiting_.erase(waiting_.begin());
    beginGame();
  }
  return std::nullopt;
}

void Grader::receive(const protocol::Assessment& assessment) {
  const profile::PastGame& game = waiting_.front();
  if (assessment.mistake) {
    found_.insert(found_.begin(), {game.id, game.record.prefix(index_), game.record.move(index_),
                                   assessment.best, assessment.reason, assessment.lesson});
  }
  index_ -= 2;
  if (index_ < 0) {
    recordMistakes(store_, owner_, game.record, {game.id, found_});
  }
}

void Grader::findWork() {
  const int edition = store_.profile().edition(profile::kHistory);
  if (edition == historyEdition_ && store_.player() == owner_) {
    return;
  }
  historyEdition_ = edition;
  owner_ = store_.player();
  waiting_ = pastGamesOf(store_.profile(), owner_);
  waiting_.erase(waiting_.begin(),
                 waiting_.end() - std::min(kRecentGames, static_cast<int>(waiting_.size())));
  beginGame();
}

void Grader::beginGame() {
  found_.clear();
  if (waiting_.empty()) {
    return;
  }
  const profile::PastGame& game = waiting_.front();
  index_ = game.record.moveCount() - 1;
  if (index_ >= 0 && game.seats[Position::sideOfMove(index_)] != profile::Seat::here(owner_)) {
    --index_;
  }
}

}  // namespace four::review
