#include "engine/coach/effort.hpp"

#include <algorithm>
#include <cstdint>

#include "engine/coach/repertoire_scores.hpp"
#include "engine/levels/repertoire.hpp"

namespace four::coach {
namespace {

// A browser visits about 600,000 nodes a second.

/// Far more than any position of a solved board needs beyond the book.
constexpr Effort kFullProof{.proof = {100'000'000},
                            .detail = {10'000'000},
                            .eachColumn = {100'000'000},
                            .comparison = {180'000},
                            .alternative = {100'000'000},
                            .outlook = {12'000}};
/// The score and the move are proved whatever they cost. The rest is due within 70 ms.
constexpr Effort kPromptHint{.proof = kFullProof.proof,
                             .detail = kFullProof.detail,
                             .comparison = kFullProof.comparison,
                             .alternative = kFullProof.alternative,
                             .outlook = kFullProof.outlook,
                             .together = {44'000},
                             .glance = kQuickGlance};
/// With the engine's best guess after it, a second and a half at most.
constexpr Effort kTimedHint{.result = {1'080'000},
                            .proof = {450'000},
                            .detail = {70'000},
                            .comparison = {70'000},
                            .alternative = {70'000},
                            .outlook = kFullProof.outlook,
                            .together = {1'080'000},
                            .proofGivesWay = true,
                            .guess = 100'000};
/// The hint has come already, and what was proved for it is remembered.
constexpr Effort kTimedQuestion{.detail = kTimedHint.detail,
                                .alternative = kTimedHint.proof,
                                .outlook = kTimedHint.outlook,
                                .guesser = Level::Strong};
/// Far more than it takes to show that a move outlasts a short loss, which must always be proved.
constexpr search::Budget kOutlast{3'000'000};
constexpr Effort kTimedAssessment{.proof = {270'000},
                                  .detail = {180'000},
                                  .eachColumn = {90'000},
                                  .comparison = kOutlast,
                                  .guesser = Level::Master};
constexpr Effort kStrictAssessment{.proof = {270'000},
                                   .detail = {900'000},
                                   .eachColumn = {1'400'000},
                                   .comparison = kOutlast,
                                   .guesser = Level::Master};
constexpr Effort kTacticsOnly{.comparison = kOutlast, .guesser = Level::Strong};
/// The scores come with the request, and only their reasons have to be found.
constexpr Effort kRevision{
    .detail = kTimedAssessment.detail, .comparison = kOutlast, .guesser = Level::Master};

/// The rounds of a long proof double this many times, up to a second or two each.
constexpr int kShortRounds = 4;
constexpr std::uint64_t kLongRound = 1'000'000;

/// Whether a repertoire counts on the live search here, and an ordinary hint might not do as well.
bool isLeftToLiveSearch(const GameRecord& game, bool early) {
  const levels::Repertoire& repertoire = levels::Repertoire::shipped(game.board());
  return !repertoire.find(game.position()) && repertoire.wasFollowedIn(game) &&
         (early || provenByRepertoire(game.position()).outcome().has_value());
}

}  // namespace

Effort effortFor(const protocol::HintRequest& request, bool solvable) {
  if (solvable) {
    return request.instead || request.wholeLine ? kFullProof : kPromptHint;
  }
  Effort effort = request.instead ? kTimedQuestion : kTimedHint;
  const bool early = request.game.moveCount() < boardOf(request.game.board()).discsToProve;
  effort.live = !request.instead && isLeftToLiveSearch(request.game, early);
  if (early) {
    effort.proof = effort.alternative = {};
  }
  if (early && !effort.live) {
    effort.result = {};
    effort.guess.reset();
  }
  if (request.wholeLine) {
    effort.detail = kFullProof.detail;
    effort.together = search::Budget::unlimited();
  }
  return effort;
}

Effort effortFor(const protocol::AssessRequest& request, bool solvable) {
  if (solvable) {
    return kFullProof;
  }
  if (request.tacticsOnly && !request.known.empty()) {
    return kRevision;
  }
  const Board& board = boardOf(request.game.board());
  if (request.strict && request.game.moveCount() >= board.discsToPersist) {
    return kStrictAssessment;
  }
  const bool tooEarly = request.game.moveCount() < board.discsToProveColumns;
  return request.tacticsOnly || tooEarly ? kTacticsOnly : kTimedAssessment;
}

Effort effortFor(const protocol::ProofRequest& request) {
  return {.proof = {kLongRound >> std::max(0, kShortRounds - request.round)}};
}

}  // namespace four::coach
