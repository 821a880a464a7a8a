#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "core/course/even_openings.hpp"
#include "core/rules/random.hpp"
#include "page/friend/scoresheet.hpp"

namespace four::test {

inline friends::Terms randomTerms(Random& random) {
  constexpr std::array<std::string_view, 8> kLengths{
      "", "", "", "best-of-2", "best-of-4", "best-of-6", "first-to-1", "first-to-2"};
  friends::Terms terms;
  terms.board = random.pick(kBoards);
  terms.length = profile::MatchLength::parse(random.pick(kLengths));
  terms.opening = random.pick(profile::kOpeningRules);
  terms.aids = !terms.length && !random.percent(20);
  return terms;
}

/// Follows a correspondence from the host's side, game by game, with none of a letter's arithmetic.
class Scorer {
 public:
  Scorer(const friends::Terms& terms, Side firstSide) : terms_(terms), side_(firstSide) {}

  /// What the next game starts from.
  [[nodiscard]] profile::MatchScore score() const { return score_; }
  /// Of the match that the last game ended, if it did.
  [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }
  [[nodiscard]] int matches() const { return matches_; }

  /// Counts a game that is over, and returns whether it kept to the terms.
  bool add(const friends::Scoresheet& sheet) {
    const GameRecord game = sheet.record();
    const auto swaps = std::ranges::count(sheet.log(), 's');
    const bool tookBack = sheet.log().find_first_of("?ynu") != std::string_view::npos;
    const bool fair = opensFairly(game.prefix(game.start())) &&
                      swaps <= (terms_.opening == friends::OpeningRule::Swap ? 1 : 0) &&
                      (!tookBack || (!terms_.length && terms_.aids));
    if (terms_.length) {
      const bool won = (game.winner() == side_) == (swaps == 0);
      ++(!game.winner() ? score_.draws : won ? score_.wins : score_.losses);
      closeMatch(*terms_.length);
    }
    side_ = opponent(side_);
    return fair;
  }

 private:
  bool opensFairly(const GameRecord& given) {
    if (terms_.opening != friends::OpeningRule::Even) {
      return given.moveCount() == 0;
    }
    const auto all = course::evenOpenings(terms_.board);
    const bool fair =
        all.size() < 2 || (std::ranges::count(all, given) == 1 && (given == last_) == second_);
    last_ = given;
    second_ = !second_;
    return fair;
  }

  void closeMatch(profile::MatchLength length) {
    const auto [wins, losses, draws] = score_;
    const int most = std::max(wins, losses);
    // In half points, a best-of is won with more than its number of games.
    const bool over =
        length.kind == profile::MatchLength::Kind::FirstTo
            ? most == length.count
            : 2 * most + draws > length.count || wins + losses + draws == length.count;
    outcome_.reset();
    if (over) {
      outcome_ = wins == losses ? Outcome::Draw : wins > losses ? Outcome::Win : Outcome::Loss;
      score_ = {};
      second_ = false;
      ++matches_;
    }
  }

  friends::Terms terms_;
  Side side_;
  profile::MatchScore score_;
  std::optional<Outcome> outcome_;
  int matches_ = 0;
  GameRecord last_;
  /// Whether the next game is the second with its opening.
  bool second_ = false;
};

}  // namespace four::test
