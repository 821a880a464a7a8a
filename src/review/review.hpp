#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "protocol/game_review.hpp"
#include "review/findings.hpp"
#include "review/retry.hpp"
#include "screen/activity.hpp"

namespace four {

/// A finished game, graded move by move. It opens on the final position with the summary. Any
/// earlier position is shown with the value of each column and the move that was played from it.
class Review final : public Activity {
 public:
  /// A game that was pasted or linked offers to paste another.
  enum class Source : std::uint8_t { Played, Pasted };

  /// `player` is the side to call "you": empty for two players or a shared game.
  Review(Host& host, const Position& game, std::optional<Side> player,
         Source source = Source::Played);

  [[nodiscard]] Screen screen() const override;
  [[nodiscard]] std::optional<Request> wanted() const override;
  void receive(const Reply& reply) override;
  void drop(int column) override;
  void act(std::string_view id) override;
  void seek(int index) override;
  void tick() override;

 private:
  /// Whether the board shows moves other than the game's.
  [[nodiscard]] bool trying() const { return shown_.discCount() > cursor_; }
  [[nodiscard]] bool atEnd() const { return cursor_ == grades_.game().discCount(); }

  [[nodiscard]] std::optional<AssessRequest> wantedForBoard() const;
  [[nodiscard]] std::optional<AssessRequest> wantedLater() const;
  [[nodiscard]] AssessRequest valuesOfGame(int index) const;

  [[nodiscard]] Scene scene() const;
  [[nodiscard]] Card card() const;
  [[nodiscard]] Card summaryCard() const;
  [[nodiscard]] Card moveCard() const;
  [[nodiscard]] Card trialCard() const;
  [[nodiscard]] Action thirdAction() const;

  void actInRetry(std::string_view id);
  /// Says what the board shows, as soon as the worker has sent all of it.
  void announceBoard();

  Host& host_;
  GameReview grades_;
  std::optional<Side> player_;
  Source source_;
  Findings findings_;
  /// How many of the game's moves are on the board.
  int cursor_;
  Position shown_;
  bool stopped_ = false;
  std::unique_ptr<Retry> retry_;
  /// Stands in for the summary until the player moves on.
  std::optional<Card> retryResult_;
};

}  // namespace four
