#include "page/review/moments.hpp"

#include "core/protocol/summary.hpp"
#include "core/text/message.hpp"
#include "page/analysis/wording.hpp"

namespace four::review {
namespace {

Message gradeOf(const protocol::GameReview& review, int index) {
  const protocol::Assessment* move = review.assessment(index);
  return move != nullptr ? analysis::titleOf(review.game().positionAfter(index), *move)
                         : say("grade.pending");
}

}  // namespace

Message headingOf(const protocol::GameReview& review, int index, std::optional<Side> player) {
  const Side side = Position::sideOfMove(index);
  return say(
      side == player ? "review.move.you" : "review.move",
      {{"move", index + 1},
       {"side", side},
       {"column", review.game().move(index) + 1},
       {"grade", index == decidingMove(review) ? say("moment.decided") : gradeOf(review, index)}});
}

std::vector<Moment> listMoments(const protocol::GameReview& review, std::optional<Side> player) {
  std::vector<Moment> moments;
  if (review.next()) {
    return moments;
  }
  for (const int index : keyMoves(review)) {
    Message kind = review.assessment(index)->mistake ? gradeOf(review, index) : say("moment.ended");
    if (index == decidingMove(review)) {
      kind = say("moment.decided");
    }
    moments.push_back({index + 1, kind, headingOf(review, index, player)});
  }
  return moments;
}

}  // namespace four::review
