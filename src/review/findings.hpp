#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "protocol/messages.hpp"

namespace four {

/// The assessments that the worker has sent lately, so that stepping back asks for nothing twice.
class Findings {
 public:
  /// Null until it has come. The effort that was asked for makes no difference.
  [[nodiscard]] const Assessment* find(const AssessRequest& request) const;
  /// `request` itself if its answer has yet to come.
  [[nodiscard]] std::optional<AssessRequest> missing(const AssessRequest& request) const;
  void record(const AssessRequest& request, const Assessment& assessment);

 private:
  std::vector<std::pair<AssessRequest, Assessment>> found_;
};

/// The request for the value of every column.
inline AssessRequest valuesRequest(const Position& position) {
  return {position, std::nullopt};
}

/// The request that grades the last move of `position`, which has at least one disc.
AssessRequest lastMoveRequest(const Position& position);

}  // namespace four
