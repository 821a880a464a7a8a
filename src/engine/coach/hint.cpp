#include "engine/coach/hint.hpp"

#include "core/text/message.hpp"
#include "engine/coach/best_play.hpp"

namespace four::coach {

namespace {

constexpr ResultKeys kHintResults{"hint.verdict.win",          "hint.verdict.win.untimed",
                                  "hint.verdict.draw",         "hint.verdict.loss",
                                  "hint.verdict.loss.untimed", "hint.verdict.forced",
                                  "hint.verdict.estimate"};

}  // namespace

protocol::Hint composeHint(RootSearch& root, const protocol::HintRequest& request) {
  const Position& position = root.position();
  const Choice choice = request.wholeLine ? root.natural(request.game) : root.trickiest();
  const Explanation why = root.explain(choice);
  const auto words = [&](MessageKey key) { return phrase(key, position, choice, why.remark); };
  protocol::Hint hint{.column = choice.column,
                      .outcome = choice.value.outcome(),
                      .score = choice.value.exact(),
                      .reason = why.merit.reason,
                      .title = words(why.merit.title),
                      .text = words(why.merit.hint),
                      .marks = why.remark.marks};

  const Message result = why.merit.givesResult ? Message() : words(kHintResults.of(choice));
  // Against anyone but Perfect, a loss that only a solver can see says nothing about the game.
  if (hint.outcome == Outcome::Loss && !endsWithin(position, choice, protocol::kShortTurns)) {
    hint.exact = result;
    hint.text = joinSentences(hint.text, choice.best ? Message() : words("hint.verdict.estimate"));
  } else {
    hint.text = joinSentences(hint.text, result);
  }
  if (request.wholeLine || endsWithin(position, choice, kFollowableTurns)) {
    hint.line = root.line(choice.column);
  }
  return hint;
}

}  // namespace four::coach
