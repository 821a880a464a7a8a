#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/protocol/game_review.hpp"
#include "page/review/findings.hpp"
#include "page/review/place.hpp"
#include "page/review/proving.hpp"
#include "page/screen/activity.hpp"

namespace four::review {

/// A finished game, graded move by move. The final position has the summary. Any earlier position
/// is shown with the value of each column and the move that was played from it.
class Review final : public screen::Activity {
 public:
  /// `player` is the side to call "you": empty for two players or a shared game.
  Review(screen::Host& host, protocol::GameReview grades, std::optional<Side> player,
         const Place& place);

  [[nodiscard]] screen::Screen screen() const override;
  [[nodiscard]] std::string_view kind() const override { return "review"; }
  [[nodiscard]] std::string fragment() const override;
  [[nodiscard]] std::optional<protocol::Request> wanted() const override;
  void receive(const protocol::Reply& reply) override;
  void drop(int column) override;
  void act(std::string_view id) override;
  void seek(int index) override;
  /// "review.moments" fills the dialog of key moves, and "review.show" goes to a `move`.
  bool serve(border::Call& call) override;

 private:
  [[nodiscard]] Moments on(const ListMoments& call) const;
  void on(const ShowMove& call);

  [[nodiscard]] const GameRecord& game() const { return grades_.game(); }
  [[nodiscard]] bool trying() const { return place_.trying(); }
  [[nodiscard]] bool atEnd() const { return place_.cursor == game().moveCount(); }
  [[nodiscard]] bool onSummary() const { return atEnd() && !trying(); }
  /// The grade of the move that the card is about; null on the summary, and until it has come.
  [[nodiscard]] const protocol::Assessment* graded() const;
  /// How best play goes on from the board, as far as it is known. Nothing if it is unproven.
  [[nodiscard]] std::optional<std::vector<int>> lineToWatch() const;

  /// The value of each column on show; null on the summary, and until it has come.
  [[nodiscard]] const protocol::Assessment* values() const;

  // What the worker is asked for, the most urgent first.
  [[nodiscard]] std::optional<protocol::AssessRequest> wantedForBoard() const;
  /// Of the values on show or of a move that is being tried, after a proof has overtaken them.
  [[nodiscard]] std::optional<protocol::AssessRequest> revisionOfFinding() const;
  [[nodiscard]] std::optional<protocol::AssessRequest> wantedLater() const;
  [[nodiscard]] std::optional<protocol::ProofRequest> wantedProof() const;
  [[nodiscard]] protocol::AssessRequest valuesOfGame(int index) const;

  [[nodiscard]] screen::Scene scene() const;
  [[nodiscard]] screen::Card card() const;
  [[nodiscard]] screen::Card summaryCard() const;
  [[nodiscard]] screen::Card moveCard() const;
  [[nodiscard]] screen::Action thirdAction() const;
  [[nodiscard]] screen::Action retryAction() const;

  void record(const protocol::AssessRequest& request, const protocol::Assessment& assessment);
  void revise(const protocol::AssessRequest& request, const protocol::Assessment& assessment);
  /// Says what the board shows, as soon as the worker has sent all of it.
  void announceBoard();

  screen::Host& host_;
  protocol::GameReview grades_;
  std::optional<Side> player_;
  Findings findings_;
  Place place_;
  /// Its Stop also stops the grading.
  Proving proving_{host_};
};

}  // namespace four::review
