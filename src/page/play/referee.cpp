#include "page/play/referee.hpp"

#include <algorithm>
#include <utility>

#include "page/play/even_opening.hpp"
#include "page/play/terms_link.hpp"
#include "page/play/terms_screen.hpp"
#include "page/profile/match_record.hpp"
#include "page/profile/settings.hpp"

namespace four::play {
namespace {

/// A game that was left is told from other positions once it has this many discs.
constexpr int kTellingDiscs = 4;

class TermsReferee final : public Referee {
  using Game = profile::Game;
  using OpeningRule = profile::OpeningRule;
  using Swap = profile::Round::Swap;

 public:
  explicit TermsReferee(screen::Host& host) : host_(host) {}

  [[nodiscard]] Result<PlayLink> readTerms(const notation::Link& link,
                                           PlayLink play) const override {
    return withTerms(link, std::move(play), profile::Settings(profile()).board());
  }

  [[nodiscard]] Message objection(const notation::Link& link, const Game& shown) const override {
    const bool analyses = link.has("stored") || (link.has("moves") && !link.has("replay"));
    if (!analyses) {
      return {};
    }
    const auto unaided = [](const Game& game) {
      return !game.terms.aids && game.isUnfinished() && !game.isOver() &&
             game.record.moveCount() > 0;
    };
    const auto linked = link.moves();
    const auto isLinked = [&](const profile::StoredGame& stored) {
      const GameRecord& left = stored.game.record;
      return unaided(stored.game) && linked && left.moveCount() >= kTellingDiscs &&
             (linked->startsWith(left) || linked->startsWith(left.mirrored()));
    };
    const bool closed =
        unaided(shown) || std::ranges::any_of(unfinishedGamesOf(profile(), player()), isLinked);
    return closed ? say("aids.noAnalysis") : Message();
  }

  void update(Game& game) override {
    if (game.terms.opening == OpeningRule::Even && game.record.moveCount() == 0) {
      deal(game);
    }
    if (game.isOver()) {
      recordMatchGame(host_.store(), game, false);
    }
    const auto match = matchOf(game);
    game.round.matchGoesOn = match && game.begun() && !match->outcome;
  }

  [[nodiscard]] std::optional<profile::StoredGame> findLater(const Game& game) const override {
    for (const profile::StoredGame& stored : unfinishedGamesOf(profile(), player())) {
      const Game& other = stored.game;
      const bool longer = game.terms.length && other.id == game.id && !game.isOver() &&
                          other.line.moveCount() > game.line.moveCount();
      if (longer || other.follows(game)) {
        return stored;
      }
    }
    return std::nullopt;
  }

  void arrange(Game& next, const Game& game) const override {
    const auto match = matchOf(game);
    const bool even = game.terms.opening == OpeningRule::Even;
    int played = game.round.index + (game.begun() ? 1 : 0);
    if (match) {
      played = match->score.games();
    } else if (!even) {
      // The turn to start passes on, whoever ended up as red.
      if (game.round.swap == Swap::Taken) {
        next.swapSeats();
      }
      return;
    }
    const bool decided = match && match->outcome;
    // A new match is begun by whoever did not begin this one.
    const bool changes = (game.round.index + (decided ? 1 : played)) % 2 == 1;
    const bool reversed = changes != (game.round.swap == Swap::Taken);
    if (next.seats != (reversed ? game.seats.swapped() : game.seats)) {
      next.swapSeats();
    }
    if (!match) {
      next.round.index = played % 2;
    } else if (!decided && played > 0) {
      next.round.index = played;
      next.id = game.matchId() + played;
    }
    if (even) {
      const GameRecord last = openingOf(game);
      next.record = next.line =
          next.round.index % 2 == 1
              ? last
              : chooseOpening(profile(), player(), last, next.seed).value_or(next.record);
    }
  }

  void decorate(screen::Screen& screen, const Game& game, Side own) const override {
    TermsScreen(profile(), game, own).decorate(screen);
  }

  [[nodiscard]] Message describe(const Game& game, Side own, bool opened) const override {
    return TermsScreen(profile(), game, own).describe(opened);
  }

 private:
  [[nodiscard]] const profile::Profile& profile() const { return host_.store().profile(); }
  [[nodiscard]] profile::Id player() const { return host_.store().player(); }

  [[nodiscard]] std::optional<profile::MatchState> matchOf(const Game& game) const {
    if (!game.terms.length) {
      return std::nullopt;
    }
    return stateOfMatch(profile(), player(), game.matchId(), *game.terms.length);
  }

  void deal(Game& game) const {
    if (const auto opening = chooseOpening(profile(), player(), game.record, game.seed)) {
      game.record = game.line = *opening;
    } else {
      game.terms.opening = OpeningRule::Empty;
    }
  }

  screen::Host& host_;
};

}  // namespace

std::unique_ptr<Referee> makeReferee(screen::Host& host) {
  return std::make_unique<TermsReferee>(host);
}

}  // namespace four::play
