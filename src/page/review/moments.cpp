#include "page/review/moments.hpp"

#include "core/protocol/summary.hpp"
#include "core/text/message.hpp"
#include "page/analysis/wording.hpp"
#include "page/review/lesson_link.hpp"

namespace four::review {

std::vector<Moment> listMoments(const protocol::GameReview& review, std::optional<Side> player) {
  const auto decided = decidingMove(review);
  std::vector<Moment> moments;
  for (const int index : keyMoves(review)) {
    const protocol::Assessment* move = review.assessment(index);
    if (move == nullptr) {
      continue;
    }
    const Side side = Position::sideOfMove(index);
    Message grade = analysis::titleOf(review.game().positionAfter(index), *move);
    if (index == decided || !move->mistake) {
      grade = say(index == decided ? "grade.decided" : "grade.last");
    }
    const Message title = say(side == player ? "review.move.you" : "review.move",
                              {{"move", index + 1},
                               {"side", side},
                               {"column", review.game().move(index) + 1},
                               {"grade", grade}});
    moments.push_back({index + 1, title, move->text, linkToLesson(move->lesson)});
  }
  return moments;
}

}  // namespace four::review
