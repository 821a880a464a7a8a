#include "engine/coach/hint.hpp"

#include <string>

#include "core/text/message.hpp"
#include "engine/coach/best_play.hpp"

namespace four::coach {

protocol::Hint composeHint(Study& study, const protocol::HintRequest& request) {
  const Position& position = study.position();
  const Choice choice = request.wholeLine ? study.choose() : study.trickiest();
  const Remark reason = study.explain(choice);
  const auto words = [&](const std::string& key) { return phrase(key, position, choice, reason); };
  protocol::Hint hint{.column = choice.column,
                      .outcome = choice.value.outcome(),
                      .score = choice.value.exact(),
                      .reason = reason.id(),
                      .title = words("hint.title." + reason.id()),
                      .text = words("hint.text." + reason.key),
                      .marks = reason.marks};

  const Message verdict =
      reason.givesResult ? Message() : words("hint.verdict." + verdictKey(choice));
  // Against anyone but Perfect, a loss that only a solver can see says nothing about the game.
  if (hint.outcome == Outcome::Loss && !endsWithin(position, choice, protocol::kShortTurns)) {
    hint.exact = verdict;
    hint.text = joinSentences(hint.text, choice.best ? Message() : words("hint.verdict.estimate"));
  } else {
    hint.text = joinSentences(hint.text, verdict);
  }
  if (request.wholeLine || endsWithin(position, choice, kFollowableTurns)) {
    hint.line = study.line(choice.column);
  }
  return hint;
}

}  // namespace four::coach
