#pragma once

#include <optional>
#include <string>
#include <vector>

#include "page/analysis/analysis.hpp"
#include "page/profile/timing.hpp"
#include "page/review/calls.hpp"
#include "page/review/cursor.hpp"
#include "page/screen/activity.hpp"
#include "page/screen/plan.hpp"

namespace four::review {

/// A finished game, graded move by move. The final position has the summary, from which the key
/// moves lead one to the next. Any earlier position
/// is shown with the value of each column and the move that was played from it.
class Review final : public screen::Activity {
 public:
  /// `player` is the side to call "you": empty for two players or a shared game.
  Review(screen::Host& host, const GameRecord& game, std::optional<Side> player,
         const Cursor& cursor, profile::MoveTimes times = {});

  [[nodiscard]] screen::Screen screen() const override;
  [[nodiscard]] std::string_view kind() const override { return "review"; }
  [[nodiscard]] std::string fragment() const override;
  [[nodiscard]] std::optional<protocol::Request> wanted() const override;
  void receive(const protocol::Reply& reply) override;
  void drop(int column) override;
  void act(std::string_view id) override;
  void seek(int index) override;
  bool serve(border::Call& call) override;

 private:
  void on(const ShowMove& call);

  [[nodiscard]] const protocol::GameReview& grades() const { return analysis_.line(); }
  [[nodiscard]] const GameRecord& game() const { return grades().game(); }
  [[nodiscard]] bool trying() const { return cursor_.trying(); }
  [[nodiscard]] bool atEnd() const { return cursor_.moves == game().moveCount(); }
  /// Whether the move on show was given, and so has no grade.
  [[nodiscard]] bool onGivenMove() const { return !trying() && cursor_.moves < game().start(); }
  [[nodiscard]] bool onSummary() const { return atEnd() && !trying(); }
  /// The grade of the move that the card is about; null on the summary, and until it has come.
  [[nodiscard]] const protocol::Assessment* graded() const;
  /// How best play goes on from the board, as far as it is known. Nothing if it is unproven.
  [[nodiscard]] std::optional<std::vector<int>> lineToWatch() const;

  /// How best play goes on after the move on show, if it is a mistake that only a long line
  /// explains.
  [[nodiscard]] std::optional<screen::Plan> plan() const;
  /// The key move to go on to from the one on show, if it was reached as one.
  [[nodiscard]] std::optional<int> nextMoment() const;

  /// The value of each column on show; null on the summary, and until it has come.
  [[nodiscard]] const protocol::Assessment* values() const;

  /// The same of the position in which someone ran out of time, if it was won for them.
  [[nodiscard]] const protocol::Assessment* winOnTheBoard() const;
  [[nodiscard]] std::string linkToGame() const;

  [[nodiscard]] analysis::Focus focus() const;
  [[nodiscard]] std::optional<protocol::AssessRequest> background() const;
  [[nodiscard]] protocol::AssessRequest valuesOfGame(int index) const;

  [[nodiscard]] screen::Scene scene() const;
  [[nodiscard]] screen::Card card() const;
  [[nodiscard]] screen::Card summaryCard() const;
  [[nodiscard]] Message trialHeading() const;
  [[nodiscard]] screen::Card moveCard() const;
  [[nodiscard]] screen::Action thirdAction() const;
  [[nodiscard]] screen::Action lastAction() const;
  [[nodiscard]] screen::Action retryAction() const;

  void showMoment(int index);
  void setStopped(bool stopped);
  /// Says what the board shows, as soon as the worker has sent all of it.
  void announceBoard();

  screen::Host& host_;
  analysis::Analysis analysis_;
  std::optional<Side> player_;
  Cursor cursor_;
  /// Empty for a game without a clock.
  profile::MoveTimes times_;
  /// The key moves that have been shown since the player last stepped elsewhere.
  std::vector<int> momentsSeen_;
  bool gradingStopped_ = false;
};

}  // namespace four::review
