#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/protocol/game_review.hpp"
#include "page/analysis/bounds.hpp"
#include "page/analysis/long_proof.hpp"

namespace four::analysis {

/// What a screen has on show, as the requests that fill it in.
struct Focus {
  /// For the move that the card is about.
  std::optional<protocol::AssessRequest> grade = {};
  /// For the value of each column. A long proof works on this position.
  std::optional<protocol::AssessRequest> values = {};
};

/// The request for the value of every column; nothing once the game is over.
std::optional<protocol::AssessRequest> valuesRequest(const GameRecord& game);

/// What a reply brought: something that was not known at all, or more proof of something that was.
enum class News : std::uint8_t { FirstAnswer, MoreProof };

/// What the review and the analysis board know of positions and moves, and what they ask the worker
/// next. It follows one line of play, whose grades it keeps in step with all that is proven.
class Analysis {
 public:
  Analysis(screen::Host& host, const GameRecord& line) : line_(line), proof_(host, bounds_) {}
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;

  /// Keeps all that is known, unless `line` is on another board.
  void follow(const GameRecord& line);
  [[nodiscard]] const protocol::GameReview& line() const { return line_; }
  /// The grades that have come for any line.
  [[nodiscard]] protocol::GameReview gradesOf(const GameRecord& line) const;

  /// The grade of the move `played`, or without one the value of each column. Null until it has
  /// come. The effort that was asked for makes no difference.
  [[nodiscard]] const protocol::Assessment* find(const Position& position,
                                                 std::optional<int> played = std::nullopt) const;
  /// The first request of `focus` that has had no answer.
  [[nodiscard]] std::optional<protocol::AssessRequest> awaited(const Focus& focus) const;

  /// The most urgent of: what `focus` awaits; a revision of an answer that a proof has overtaken;
  /// the screen's `background` work; and a round of the long proof.
  [[nodiscard]] std::optional<protocol::Request> wanted(
      const Focus& focus, const std::optional<protocol::AssessRequest>& background) const;

  /// Takes the reply to a request that was `wanted`.
  News receive(const protocol::Request& request, const protocol::Reply& reply);

  [[nodiscard]] LongProof& proof() { return proof_; }
  [[nodiscard]] const LongProof& proof() const { return proof_; }

 private:
  struct Answer {
    std::uint64_t position = 0;
    std::optional<int> played;
    protocol::Assessment assessment;
  };

  [[nodiscard]] bool isOnLine(const Position& position, std::optional<int> played) const;
  /// `request` again, with all that is proven, if its answer knows less.
  [[nodiscard]] std::optional<protocol::AssessRequest> revisionOf(
      protocol::AssessRequest request) const;
  [[nodiscard]] std::optional<protocol::AssessRequest> nextRevision(const Focus& focus) const;
  void remember(const protocol::AssessRequest& request, const protocol::Assessment& assessment);

  protocol::GameReview line_;
  /// The latest ones, oldest first, so that stepping back asks for nothing twice.
  std::vector<Answer> answers_;
  Bounds bounds_;
  LongProof proof_;
};

}  // namespace four::analysis
