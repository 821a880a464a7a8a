#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/game_review.hpp"
#include "screen/activity.hpp"

namespace four {

/// Puts the player back at each mistake in turn, and accepts any move that keeps the result.
class Retry final : public Activity {
 public:
  /// `mistakes` are indices of graded moves, at least one. `review` must outlive this.
  Retry(Host& host, const GameReview& review, std::vector<int> mistakes);

  [[nodiscard]] Screen screen() const override;
  [[nodiscard]] std::optional<Request> wanted() const override;
  void receive(const Reply& reply) override;
  void drop(int column) override;
  void act(std::string_view id) override;
  void tick() override;

  /// How it went, once the player has finished or left.
  [[nodiscard]] std::optional<Card> result() const;

 private:
  enum class Stage : std::uint8_t { Asking, Checking, Refused, Accepted, Revealed, Left };

  [[nodiscard]] Position start() const;
  [[nodiscard]] const Assessment& original() const;
  void ask();
  void tell(Stage stage, Card card);

  Host& host_;
  const GameReview& review_;
  std::vector<int> mistakes_;
  std::size_t current_ = 0;
  int mended_ = 0;
  Stage stage_ = Stage::Asking;
  /// The column of the disc on the board, if the player has dropped one.
  std::optional<int> tried_;
  Card card_;
};

}  // namespace four
