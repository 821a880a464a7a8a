#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/protocol/messages.hpp"

namespace four::review {

/// The assessments that the worker has sent lately, so that stepping back asks for nothing twice.
class Findings {
 public:
  /// Null until it has come. The effort that was asked for makes no difference.
  [[nodiscard]] const protocol::Assessment* find(const protocol::AssessRequest& request) const;
  /// `request` itself if its answer has yet to come.
  [[nodiscard]] std::optional<protocol::AssessRequest> missing(
      const protocol::AssessRequest& request) const;
  /// Replaces any earlier answer.
  void record(const protocol::AssessRequest& request, const protocol::Assessment& assessment);

 private:
  std::vector<std::pair<protocol::AssessRequest, protocol::Assessment>> found_;
};

/// The request for the value of every column.
inline protocol::AssessRequest valuesRequest(const GameRecord& game) {
  return {game, std::nullopt};
}

/// The request that grades the last move of `game`, which has at least one.
protocol::AssessRequest lastMoveRequest(const GameRecord& game);

}  // namespace four::review
