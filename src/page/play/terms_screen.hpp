#pragma once

#include <optional>

#include "page/profile/game.hpp"
#include "page/profile/match_record.hpp"
#include "page/screen/screen.hpp"

namespace four::play {

/// What the referee shows and says of one game.
class TermsScreen {
 public:
  TermsScreen(const profile::Profile& profile, const profile::Game& game, Side own);

  void decorate(screen::Screen& screen) const;
  [[nodiscard]] Message describe(bool opened) const;

 private:
  [[nodiscard]] Message playerOf(Side side) const;
  [[nodiscard]] bool offersSwap() const;
  /// Nothing where the usual card will do.
  [[nodiscard]] std::optional<screen::Card> card() const;
  [[nodiscard]] screen::Card openingCard() const;
  [[nodiscard]] screen::Card matchCard(const profile::MatchState& match) const;
  [[nodiscard]] Message scoreOf(const profile::MatchState& match) const;
  [[nodiscard]] Message resultOf(Outcome outcome) const;
  void decorateBanner(screen::Banner& banner, const profile::MatchState& match) const;
  void decorateActions(screen::Screen& screen) const;

  const profile::Profile& profile_;
  const profile::Game& game_;
  Side own_;
  std::optional<profile::MatchState> match_;
};

}  // namespace four::play
