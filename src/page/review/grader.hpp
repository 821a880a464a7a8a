#pragma once

#include <optional>
#include <vector>

#include "core/protocol/game_review.hpp"
#include "page/profile/mistakes.hpp"
#include "page/profile/records.hpp"

namespace four::review {

/// Finds the present player's mistakes in past games while the worker is idle, and stores them. To
/// spare the battery it takes only recent games, only that player's moves, and on the big board
/// only short tactics.
class Grader {
 public:
  explicit Grader(profile::Store& store) : store_(store) {}

  [[nodiscard]] std::optional<protocol::AssessRequest> wanted();
  /// The reply to the latest `wanted()`.
  void receive(const protocol::Assessment& assessment);

 private:
  void findWork();
  /// What is left to ask of the first game that waits.
  [[nodiscard]] std::optional<protocol::AssessRequest> next() const;

  profile::Store& store_;
  profile::Id owner_ = profile::kFirstPerson;
  std::optional<int> historyEdition_;
  /// Oldest first, so that the facts are in the order of play.
  std::vector<profile::PastGame> waiting_;
  /// Of the first game that waits.
  protocol::GameReview grades_{GameRecord()};
};

/// Stores what a review has found beyond that, if it is of one of the present player's games.
void keepMistakes(profile::Store& store, const protocol::GameReview& grades);

}  // namespace four::review
