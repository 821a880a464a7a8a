#include "page/review/grader.hpp"

#include <algorithm>

#include "page/review/habits.hpp"

namespace four::review {
namespace {

Side sideIn(const profile::PastGame& game, profile::Id person) {
  return game.seats.red == profile::Seat::here(person) ? Side::Red : Side::Gold;
}

std::vector<profile::Mistake> mistakesIn(const profile::PastGame& game, profile::Id person,
                                         const protocol::GameReview& grades) {
  std::vector<profile::Mistake> found;
  for (const int index : grades.mistakes(sideIn(game, person))) {
    const protocol::Assessment& mistake = *grades.assessment(index);
    found.push_back({game.id, game.record.prefix(index), game.record.move(index), mistake.best,
                     mistake.reason, mistake.lesson});
  }
  return found;
}

}  // namespace

std::optional<protocol::AssessRequest> Grader::wanted() {
  if (store_.profile().awaits(profile::kReviews)) {
    return std::nullopt;
  }
  findWork();
  for (; !waiting_.empty(); waiting_.erase(waiting_.begin())) {
    const profile::PastGame& game = waiting_.front();
    if (grades_.game() != game.record) {
      grades_ = protocol::GameReview(game.record);
    }
    // Another tab may have been quicker.
    if (next() && !isGraded(store_.profile(), owner_, game.id)) {
      return next();
    }
  }
  return std::nullopt;
}

void Grader::receive(const protocol::Assessment& assessment) {
  const profile::PastGame& game = waiting_.front();
  if (const auto request = next()) {
    grades_.record(request->game.moveCount(), assessment);
  }
  if (!next()) {
    recordMistakes(store_, owner_, game.record, {game.id, mistakesIn(game, owner_, grades_)});
    waiting_.erase(waiting_.begin());
    grades_ = protocol::GameReview(GameRecord());
  }
}

std::optional<protocol::AssessRequest> Grader::next() const {
  auto request = grades_.next(sideIn(waiting_.front(), owner_));
  if (!request || (request->strict && !boardOf(request->game.board()).solved)) {
    return std::nullopt;
  }
  request->tacticsOnly = true;
  return request;
}

void Grader::findWork() {
  const int edition = store_.profile().edition(profile::kHistory);
  if (edition == historyEdition_ && store_.player() == owner_) {
    return;
  }
  historyEdition_ = edition;
  owner_ = store_.player();
  waiting_ = pastGamesOf(store_.profile(), owner_, kRecentGames);
}

void keepMistakes(profile::Store& store, const protocol::GameReview& grades) {
  for (const profile::PastGame& game : pastGamesOf(store.profile(), store.player())) {
    if (game.record == grades.game()) {
      addMistakes(store, store.player(), mistakesIn(game, store.player(), grades));
    }
  }
}

}  // namespace four::review
