#include "page/play/terms_screen.hpp"

#include <vector>

#include "page/profile/people.hpp"
#include "page/screen/activity.hpp"

namespace four::play {

TermsScreen::TermsScreen(const profile::Profile& profile, const profile::Game& game, Side own)
    : profile_(profile), game_(game), own_(own) {
  if (game.terms.length) {
    match_ = stateOfMatch(profile, game.seats[own].person(), game.matchId(), *game.terms.length);
  }
}

Message TermsScreen::playerOf(Side side) const {
  const profile::Seat seat = game_.seats[side];
  if (const auto level = seat.level()) {
    return titleOf(*level);
  }
  return game_.seats.you() && personName(profile_, seat.person()).empty()
             ? say("play.you")
             : titleOfPerson(profile_, seat.person());
}

bool TermsScreen::offersSwap() const {
  return game_.terms.opening == profile::OpeningRule::Swap && game_.record.moveCount() == 1 &&
         game_.round.swap == profile::Round::Swap::Open && !game_.isOver();
}

screen::Card TermsScreen::openingCard() const {
  const bool second = game_.round.index % 2 == 1;
  if (game_.terms.opening == profile::OpeningRule::Even) {
    if (game_.isOver()) {
      return second ? screen::Card() : screen::Card{say("even.title"), say("even.next")};
    }
    return {say("even.title"), say(second ? "even.second" : "even.first")};
  }
  if (game_.terms.opening != profile::OpeningRule::Swap || game_.isOver() ||
      game_.record.moveCount() > 1) {
    return {};
  }
  const Message red = playerOf(Side::Red);
  const Message gold = playerOf(Side::Gold);
  if (offersSwap()) {
    return {say("swap.ask", {{"name", gold}}), say("swap.ask.text", {{"name", red}})};
  }
  return {say("swap.title"), game_.record.moveCount() == 0
                                 ? say("swap.before", {{"name", gold}})
                                 : say("play.start.two", {{"red", red}, {"gold", gold}})};
}

screen::Card TermsScreen::matchCard(const profile::MatchState& match) const {
  if (match.outcome) {
    return {titleOfMatch(match.length), say(match.resigned ? "match.resigned" : "match.over")};
  }
  const Message opening = openingCard().text;
  if (game_.isOver()) {
    return {say("match.next", {{"game", titleOfGame(match.length, match.score.games() + 1)}}),
            opening.empty() ? say("play.series.turns") : opening};
  }
  const bool bestOf = match.length.kind == profile::MatchLength::Kind::BestOf;
  return {titleOfGame(match.length, game_.round.index + 1),
          opening.empty() ? joinSentences(say(bestOf ? "match.bestOf.text" : "match.firstTo.text"),
                                          asSentence(say("aids.off")))
                          : opening};
}

std::optional<screen::Card> TermsScreen::card() const {
  if (match_ && !offersSwap()) {
    return matchCard(*match_);
  }
  if (game_.standing == profile::Standing::Practice) {
    return std::nullopt;
  }
  if (screen::Card opening = openingCard(); !opening.title.empty()) {
    return opening;
  }
  if (!game_.terms.aids && !game_.begun()) {
    return screen::Card{say("aids.off"), say("aids.off.text")};
  }
  return std::nullopt;
}

Message TermsScreen::scoreOf(const profile::MatchState& match) const {
  return describeMatchScore(match.length, match.score, playerOf(own_), playerOf(opponent(own_)));
}

Message TermsScreen::resultOf(Outcome outcome) const {
  return profile::describeMatchResult(outcome, game_.seats.you() ? Message() : playerOf(own_),
                                      playerOf(opponent(own_)));
}

void TermsScreen::decorateBanner(screen::Banner& banner, const profile::MatchState& match) const {
  const bool onTime = game_.record.endedBy(Ending::Cause::Time);
  banner.news = joinSentences(onTime ? asSentence(banner.news) : Message(), scoreOf(match));
  if (!match.outcome) {
    return;
  }
  const Outcome outcome = *match.outcome;
  banner.title = resultOf(outcome);
  banner.stars = 0;
  banner.newStars = 0;
  const auto level = game_.seats.rival().level();
  banner.won = outcome == Outcome::Win || (!level && outcome == Outcome::Loss);
  Message caption = banner.title;
  if (level) {
    const screen::Mood unbeaten =
        outcome == Outcome::Loss ? screen::Mood::Happy : screen::Mood::Calm;
    banner.face = {*level, banner.won ? screen::Mood::Beaten : unbeaten};
    caption = banner.won ? say("match.boast", {{"level", titleOf(*level)}}) : caption;
  } else {
    const Side winner = outcome == Outcome::Win ? own_ : opponent(own_);
    banner.disc = banner.won ? std::optional(winner) : std::nullopt;
  }
  const profile::MatchScore lead = outcome == Outcome::Loss ? match.score.reversed() : match.score;
  banner.caption =
      match.resigned ? caption
                     : say("match.caption", {{"result", caption},
                                             {"first", pointsOf(match.length, lead)},
                                             {"second", pointsOf(match.length, lead.reversed())}});
}

void TermsScreen::decorateActions(screen::Screen& screen) const {
  std::vector<screen::Action>& actions = screen.actions;
  if (!game_.terms.aids) {
    std::erase_if(actions, [](const auto& each) { return each.id == "undo" || each.id == "hint"; });
  }
  if (!game_.terms.aids && !game_.isOver() && game_.isUnfinished()) {
    actions.insert(actions.begin(), {"resign", say("aids.action.resign")});
  }
  if (match_ && game_.isOver()) {
    actions.back().label = say(match_->outcome ? "match.action.new" : "match.action.next");
  } else if (game_.round.matchGoesOn) {
    // One tap must not end a match, so New game leads to the picker.
    actions.back().id = "setup";
  }
  if (offersSwap()) {
    actions.resize(game_.terms.aids ? 1 : 0);
    actions.push_back({"stay-gold", say("swap.action.stay")});
    actions.push_back({"take-red", say("swap.action.take")});
  }
}

void TermsScreen::decorate(screen::Screen& screen) const {
  screen.card = card().value_or(screen.card);
  if (offersSwap()) {
    screen.scene.headline = say("swap.headline");
  }
  decorateActions(screen);
  if (!match_) {
    return;
  }
  for (screen::Plate& plate : screen.plates) {
    plate.detail = describePoints(match_->length,
                                  plate.side == own_ ? match_->score : match_->score.reversed());
  }
  if (screen.banner) {
    decorateBanner(*screen.banner, *match_);
  }
}

Message TermsScreen::describe(bool opened) const {
  const auto shown = card();
  const bool news = opened || offersSwap() || game_.swapJustAnswered() || game_.isOver();
  if (!shown || !news) {
    return {};
  }
  if (!match_ || match_->score.games() == 0 || !(opened || game_.isOver())) {
    return spoken(*shown);
  }
  const Message score = asSentence(scoreOf(*match_));
  return match_->outcome ? joinSentences(asSentence(resultOf(*match_->outcome)), score)
                         : joinSentences(score, spoken(*shown));
}

}  // namespace four::play
