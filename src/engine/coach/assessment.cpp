#include "engine/coach/assessment.hpp"

#include <string>

#include "core/text/message.hpp"
#include "engine/coach/best_play.hpp"
#include "engine/coach/faults.hpp"
#include "engine/coach/grading.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

using protocol::Assessment;
using protocol::Grade;

/// The coach's own column, and why.
class Recommendation {
 public:
  Recommendation(Study& study, const Choice& choice)
      : position_(study.position()), choice_(choice), reason_(study.explain(choice)) {}

  [[nodiscard]] const Remark& reason() const { return reason_; }

  /// Why it is good, and all that is proven of it.
  [[nodiscard]] Message inFull() const {
    if (reason_.key == "best") {
      return words("why.best." + verdictKey(choice_));
    }
    return joinSentences(words("why." + reason_.key),
                         reason_.givesResult ? Message() : words("verdict." + verdictKey(choice_)));
  }

  /// The same without a distant result, which would be repeated at every move of a review.
  [[nodiscard]] Message inBrief() const {
    if (endsWithin(position_, choice_, protocol::kShortTurns) || !choice_.best ||
        reason_.key == "best") {
      return choice_.value.outcome()
                 ? inFull()
                 : joinSentences(words("why." + reason_.key), words("verdict.deep"));
    }
    return words("why." + reason_.key);
  }

  /// Why it would have been better than `played`.
  [[nodiscard]] Message insteadOf(int played) const {
    const Tactics tactics(position_);
    if (tactics.handedOverBy(played) != 0 && tactics.passed().wins() == 0 &&
        !(choice_.value.outcome() == Outcome::Win && reason_.givesResult)) {
      return words("instead.safe");
    }
    // A move that is better than another is never the last one, nor too late, so those have no key.
    const std::string id = reason_.id();
    const bool stoppedAnyway =
        id == "stop-double-threat" && tactics.after(played).doubleThreatColumn() < 0;
    const bool plain = id == "best" || id == "estimate" || id == "hole-above" || stoppedAnyway;
    return words("instead." + (plain ? "other" : reason_.key));
  }

 private:
  [[nodiscard]] Message words(const std::string& key) const {
    return phrase(key, position_, choice_, reason_);
  }

  const Position& position_;
  Choice choice_;
  Remark reason_;
};

/// The end of the key of the sentence that says what a deep mistake did to the result.
std::string costKey(const Study& study, const Comparison& mistake) {
  const auto outcome = mistake.played.value.outcome();
  if (outcome != Outcome::Loss) {
    return outcome == Outcome::Draw ? "draw" : "win";
  }
  return study.value().outcome() == Outcome::Loss ? "time" : "game";
}

Assessment ofMistake(Study& study, const Comparison& mistake) {
  const Position& position = study.position();
  const auto slip = findShortFault(study, mistake);
  const Fault fault = slip ? *slip : findDeepFault(study, mistake);
  const auto words = [&](const std::string& key, const Choice& choice) {
    return phrase(key, position, choice, fault.remark);
  };
  Assessment assessment{.marks = fault.remark.marks,
                        .lesson = fault.lesson,
                        .mistake = true,
                        .reason = fault.remark.id(),
                        .line = fault.line};
  const Message cause = assessment.reason == "result"
                            ? Message()
                            : words("fault." + fault.remark.key, mistake.played);
  if (!slip) {
    const auto kept = study.value(mistake.best.column).outcome().value_or(Outcome::Loss);
    assessment.text = joinSentences(
        joinSentences(cause, words("cost." + costKey(study, mistake), mistake.played)),
        words(std::string("keeps.").append(nameOf(kept)), mistake.best));
    return assessment;
  }
  assessment.text =
      joinSentences(cause, Recommendation(study, mistake.best).insteadOf(mistake.played.column));
  return assessment;
}

/// The key of what to say of a move that is neither the coach's nor a mistake.
std::string doubtKey(const Position& position, const Comparison& comparison) {
  const Choice& played = comparison.played;
  const auto outcome = played.value.outcome();
  if (comparison.grade == Grade::SlowerWin) {
    return "slower-win";
  }
  if (outcome == Outcome::Win) {
    return "keeps-win";
  }
  if (endsWithin(position, played, kFollowableTurns)) {
    return "weaker-defence.near";
  }
  if (comparison.grade == Grade::Good && comparison.best.best) {
    return "weaker-defence";
  }
  return outcome ? std::string("unproven.").append(nameOf(*outcome)) : "unproven";
}

Assessment ofSoundMove(Study& study, const Comparison& comparison) {
  const Recommendation best(study, comparison.best);
  Assessment assessment{.marks = best.reason().marks, .reason = best.reason().id()};
  if (comparison.played.column == comparison.best.column) {
    assessment.text = best.inBrief();
    return assessment;
  }
  const Remark doubt{doubtKey(study.position(), comparison)};
  const bool worse = comparison.played.value.high < study.value(comparison.best.column).low;
  assessment.reason = doubt.id();
  assessment.text =
      joinSentences(phrase("doubt." + doubt.key, study.position(), comparison.played),
                    worse ? best.insteadOf(comparison.played.column)
                          : phrase("instead.unproven", study.position(), comparison.best));
  if (!worse) {
    assessment.marks.clear();
  }
  return assessment;
}

Assessment ofMove(Study& study, int column, bool strict) {
  const Comparison comparison = compare(study, column, strict);
  Assessment assessment =
      comparison.mistake ? ofMistake(study, comparison) : ofSoundMove(study, comparison);
  assessment.best = comparison.best.column;
  assessment.grade = comparison.grade;
  return assessment;
}

Assessment ofPosition(Study& study) {
  const Choice choice = study.choose();
  const Recommendation best(study, choice);
  return {.best = choice.column,
          .text = best.inFull(),
          .marks = best.reason().marks,
          .reason = best.reason().id()};
}

}  // namespace

Assessment composeAssessment(Study& study, const protocol::AssessRequest& request) {
  study.assume(request.known);
  if (request.played) {
    study.settle(*request.played);
  }
  if (request.everyColumn) {
    for (const int column : request.position.legalColumns()) {
      study.settle(column);
    }
  }
  Assessment assessment =
      request.played ? ofMove(study, *request.played, request.strict) : ofPosition(study);
  assessment.outcome = study.value().outcome();
  assessment.score = study.value().exact();
  for (int column = 0; column < request.position.size().columns; ++column) {
    const bool asked = request.everyColumn || column == request.played || column == assessment.best;
    const ScoreRange value = request.position.canPlay(column) ? study.value(column) : ScoreRange();
    assessment.scores.push_back(asked ? value.exact() : std::nullopt);
    assessment.known.push_back(value);
  }
  return assessment;
}

}  // namespace four::coach
