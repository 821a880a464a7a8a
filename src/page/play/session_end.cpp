// What a session makes of a game that is over.

#include <string>

#include "core/notation/link.hpp"
#include "page/play/mood.hpp"
#include "page/play/session.hpp"
#include "page/play/tip.hpp"
#include "page/profile/people.hpp"
#include "page/profile/stars.hpp"

namespace four::play {
namespace {

/// Why the player might play the beaten level again, rather than the next.
Message describeStay(int stars, Level level) {
  return stars == profile::kMostStars ? Message() : say("end.stay", {{"level", titleOf(level)}});
}

}  // namespace

screen::Banner Session::banner(const Message& headline) const {
  const GameRecord& game = game_.record;
  const auto winner = game.winner();
  const bool resigned = game.endedBy(Ending::Cause::Resignation);
  screen::Banner shown{.title = headline,
                       .won = winner && game_.seats[*winner].isHere(),
                       .caption = headline,
                       .link = notation::linkTo(game) + "&replay"};
  const auto level = game_.seats.rival().level();
  if (!level) {
    shown.disc = winner;
    shown.news = resigned ? say("play.resigned", {{"side", *game.loser()}}) : Message();
    return shown;
  }
  shown.face = {*level, moodOf(game, opponent(own()))};
  if (shown.won) {
    shown.title = say("end.beat", {{"level", titleOf(*level)}});
    // A win from a position that the player chose is nothing to boast of.
    shown.caption = game_.fromPosition ? say("play.wins", {{"side", own()}})
                                       : say("end.boast", {{"level", titleOf(*level)}});
  }
  if (game_.standing != profile::Standing::Recorded) {
    return shown;
  }
  if (!shown.won) {
    shown.news = say(resigned ? "play.resigned.you" : (winner ? "end.lost" : "end.drawn"));
  }
  if (winner != opponent(own())) {
    addNews(shown);
  }
  return shown;
}

/// For a win or a draw, which against Perfect earns a star.
void Session::addNews(screen::Banner& banner) const {
  const Form& now = form();
  banner.stars = now.stars;
  if (now.lastGame != std::to_string(game_.id)) {
    return;
  }
  banner.newStars = now.stars - now.starsBefore;
  const int streak = now.tally.streak;
  if (banner.won && now.wins == 1) {
    banner.news = say("end.first");
  } else if (banner.newStars > 0) {
    banner.news = say(now.stars == profile::kMostStars ? "end.allStars" : "end.star");
  } else if (streak > 1) {
    banner.news =
        say(streak == now.tally.bestStreak ? "end.bestRun" : "play.run", {{"count", streak}});
  } else if (banner.won) {
    banner.news = say("end.again", {{"count", now.wins}});
  }
}

screen::Card Session::endCard(Level level) const {
  const auto next = suggestedLevel();
  const bool lost = game_.record.loser() == own();
  const auto tip = lost ? tipAfter(game_.record, level) : std::nullopt;
  if (next) {
    const Message name = titleOf(*next);
    return {say(lost ? "end.easier" : "end.next", {{"level", name}}),
            lost ? (tip ? tip->text : Message()) : describeStay(form().stars, level),
            {{lost ? "demote" : "promote", say("play.action.promote", {{"level", name}})}},
            next};
  }
  if (tip) {
    return {say("end.tip"), tip->text, {{"tip", say("end.action.tip")}}};
  }
  return lost ? screen::Card{say("end.tip"), say("tip.review")} : recordCard(level);
}

}  // namespace four::play
