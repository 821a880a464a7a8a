#include "engine/coach/hint.hpp"

#include <optional>

#include "core/rules/lines.hpp"
#include "core/text/message.hpp"
#include "engine/coach/alternative.hpp"
#include "engine/coach/best_play.hpp"
#include "engine/coach/purpose.hpp"

namespace four::coach {

namespace {

constexpr ResultKeys kHintResults{"hint.verdict.win",          "hint.verdict.win.untimed",
                                  "hint.verdict.draw",         "hint.verdict.loss",
                                  "hint.verdict.loss.untimed", "hint.verdict.forced",
                                  "hint.verdict.estimate"};

/// Puts what the move is for in place of a reason that only says what it is worth.
Explanation withPurpose(RootSearch& root, const Choice& choice, Explanation why) {
  const Reason reason = why.merit.reason;
  const bool forced = why.merit.hint == kForcedWin.hint;
  const bool bare =
      reason == Reason::OnlyWin || reason == Reason::OnlyDraw || reason == Reason::Best;
  if (const auto purpose = bare || forced ? findPurpose(root, choice) : std::nullopt) {
    why.merit.reason = forced ? reason : purpose->reason;
    why.merit.hint = purpose->key;
    why.merit.givesResult = false;
    why.remark = purpose->remark;
  }
  if (why.merit.hint == kThreat.hint) {
    // This sentence speaks of the three discs as well as their hole.
    const Position& position = root.position();
    const Side side = position.sideToMove();
    const Bitboard discs = position.after(choice.column).discs(side) | why.remark.named;
    why.remark.marks = marksOn(position.size(), discsInFours(position.size(), discs), side);
  }
  return why;
}

}  // namespace

protocol::Hint composeHint(RootSearch& root, const protocol::HintRequest& request) {
  const Position& position = root.position();
  if (request.instead) {
    const Choice best = root.choose();
    return {.column = best.column, .instead = describeAlternative(root, best, *request.instead)};
  }
  const Choice choice = request.wholeLine ? root.natural(request.game) : root.trickiest();
  Explanation why = root.explain(choice);
  std::optional<protocol::Alternative> instead;
  if (!request.wholeLine && !root.interrupted()) {
    if (const auto column = findTemptingColumn(root, choice)) {
      instead = describeAlternative(root, choice, *column);
    }
    why = withPurpose(root, choice, why);
  }
  const auto words = [&](MessageKey key) { return phrase(key, position, choice, why.remark); };
  protocol::Hint hint{.column = choice.column,
                      .outcome = choice.value.outcome(),
                      .score = choice.value.exact(),
                      .reason = why.merit.reason,
                      .title = words(why.merit.title),
                      .text = words(why.merit.hint),
                      .marks = why.remark.marks,
                      .instead = instead};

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
