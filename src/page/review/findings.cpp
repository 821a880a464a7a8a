#include "page/review/findings.hpp"

#include <cstddef>

namespace four::review {
namespace {

/// Room for every position of the longest game, and as many again for other moves.
constexpr std::size_t kMostFindings = std::size_t{4} * kMaxCells;

bool isSame(const protocol::AssessRequest& first, const protocol::AssessRequest& second) {
  return first.game.position() == second.game.position() && first.played == second.played;
}

}  // namespace

const protocol::Assessment* Findings::find(const protocol::AssessRequest& request) const {
  for (const auto& [asked, assessment] : found_) {
    if (isSame(asked, request)) {
      return &assessment;
    }
  }
  return nullptr;
}

std::optional<protocol::AssessRequest> Findings::missing(
    const protocol::AssessRequest& request) const {
  return request.game.isOver() || find(request) != nullptr ? std::nullopt : std::optional(request);
}

void Findings::record(const protocol::AssessRequest& request,
                      const protocol::Assessment& assessment) {
  std::erase_if(found_, [&](const auto& found) { return isSame(found.first, request); });
  if (found_.size() == kMostFindings) {
    found_.erase(found_.begin());
  }
  found_.emplace_back(request, assessment);
}

protocol::AssessRequest lastMoveRequest(const GameRecord& game) {
  return {
      .game = game.prefix(game.moveCount() - 1), .played = game.lastMove(), .everyColumn = false};
}

}  // namespace four::review
