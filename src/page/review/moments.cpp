#include "page/review/moments.hpp"

#include "core/protocol/summary.hpp"
#include "core/text/message.hpp"
#include "page/analysis/wording.hpp"
#include "page/review/lesson_link.hpp"

namespace four::review {

std::vector<Moment> listMoments(const protocol::GameReview& review, std::optional<Side> player) {
  const auto finest = finestMove(review, player);
  const auto turn = turningPoint(review);
  std::vector<Moment> moments;
  for (int index = 0; index < review.game().moveCount(); ++index) {
    const protocol::Assessment* move = review.assessment(index);
    const Side side = Position::sideOfMove(index);
    if (move == nullptr || player.value_or(side) != side || !(move->mistake || index == finest)) {
      continue;
    }
    Message grade = analysis::titleOf(review.game().positionAfter(index), *move);
    if (index == finest || index == turn) {
      grade = say(index == turn ? "grade.turning-point" : "grade.finest");
    }
    const Message title =
        say(player ? "review.move.you" : "review.move", {{"move", index + 1},
                                                         {"side", side},
                                                         {"column", review.game().move(index) + 1},
                                                         {"grade", grade}});
    moments.push_back({index + 1, title, move->text, linkToLesson(move->lesson)});
  }
  return moments;
}

}  // namespace four::review
