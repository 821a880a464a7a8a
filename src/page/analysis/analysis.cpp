#include "page/analysis/analysis.hpp"

#include <cstddef>
#include <utility>

#include "core/notation/move_tree.hpp"

namespace four::analysis {
namespace {

using protocol::Assessment;
using protocol::AssessRequest;

/// More than a study has moves, so that none is forgotten and asked for in a circle.
constexpr std::size_t kMostAnswers = std::size_t{2} * notation::kMaxTreeMoves;

/// A grade that has the exact scores of the position and of the move can learn nothing more.
bool isFinal(const Assessment& grade, int played) {
  return grade.score && grade.scores[static_cast<std::size_t>(played)];
}

}  // namespace

std::optional<AssessRequest> valuesRequest(const GameRecord& game) {
  return game.isOver() ? std::nullopt : std::optional(AssessRequest{game, std::nullopt});
}

void Analysis::follow(const GameRecord& line) {
  if (line.board() != line_.game().board()) {
    answers_.clear();
    bounds_ = {};
    line_ = protocol::GameReview(line);
  } else if (line != line_.game()) {
    line_ = gradesOf(line);
  }
}

protocol::GameReview Analysis::gradesOf(const GameRecord& line) const {
  protocol::GameReview grades(line);
  Position position(line.board());
  for (int index = 0; index < line.moveCount(); ++index) {
    if (const Assessment* grade = find(position, line.move(index))) {
      grades.record(index, *grade);
    }
    position = position.after(line.move(index));
  }
  return grades;
}

bool Analysis::isOnLine(const Position& position, std::optional<int> played) const {
  const GameRecord& game = line_.game();
  const int index = position.discCount();
  return index < game.moveCount() && played == game.move(index) &&
         position == game.positionAfter(index);
}

const Assessment* Analysis::find(const Position& position, std::optional<int> played) const {
  if (isOnLine(position, played)) {
    return line_.assessment(position.discCount());
  }
  const std::uint64_t key = position.key();
  for (const Answer& answer : answers_) {
    if (answer.position == key && answer.played == played) {
      return &answer.assessment;
    }
  }
  return nullptr;
}

std::optional<AssessRequest> Analysis::awaited(const Focus& focus) const {
  for (const auto& request : {focus.grade, focus.values}) {
    if (request && find(request->game.position(), request->played) == nullptr) {
      return request;
    }
  }
  return std::nullopt;
}

std::optional<protocol::Request> Analysis::wanted(
    const Focus& focus, const std::optional<AssessRequest>& background) const {
  auto request = awaited(focus);
  request = request ? request : nextRevision(focus);
  request = request ? request : background;
  if (request || !focus.values) {
    return request;
  }
  const GameRecord& shown = focus.values->game;
  const bool gradesNextMove = focus.grade && focus.grade->game == shown;
  return proof_.nextRound(shown, find(shown.position())->best,
                          gradesNextMove ? focus.grade->played : std::nullopt);
}

std::optional<AssessRequest> Analysis::nextRevision(const Focus& focus) const {
  auto revision = focus.values ? revisionOf(*focus.values) : std::nullopt;
  if (!revision && focus.grade && !isOnLine(focus.grade->game.position(), focus.grade->played)) {
    revision = revisionOf(*focus.grade);
  }
  for (int index = line_.game().moveCount() - 1; index >= 0 && !revision; --index) {
    // This runs after every event, and most grades are final.
    const Assessment* grade = line_.assessment(index);
    if (grade != nullptr && !isFinal(*grade, line_.game().move(index))) {
      revision = revisionOf(line_.gradedBy(index));
    }
  }
  return revision;
}

std::optional<AssessRequest> Analysis::revisionOf(AssessRequest request) const {
  const Position& position = request.game.position();
  const Assessment& answer = *find(position, request.played);
  if (request.played && isFinal(answer, *request.played)) {
    return std::nullopt;
  }
  request.tacticsOnly = true;
  request.known.resize(static_cast<std::size_t>(position.size().columns));
  bool behind = false;
  for (const int column : position.legalColumns()) {
    const protocol::ScoreRange known = bounds_.value(position, column);
    request.known[static_cast<std::size_t>(column)] = known;
    behind = behind || stageOf(known) > stageOf(answer.value(column));
  }
  return behind ? std::optional(std::move(request)) : std::nullopt;
}

News Analysis::receive(const protocol::Request& request, const protocol::Reply& reply) {
  if (const auto* round = std::get_if<protocol::ProofRequest>(&request)) {
    bounds_.learn(*round, std::get<protocol::Proof>(reply));
    proof_.countRound(*round, std::get<protocol::Proof>(reply));
    return News::MoreProof;
  }
  const auto& asked = std::get<AssessRequest>(request);
  const auto& assessment = std::get<Assessment>(reply);
  const bool revised = !asked.known.empty();
  bounds_.learn(asked.game.position(), assessment);
  remember(asked, assessment);
  if (isOnLine(asked.game.position(), asked.played)) {
    const int index = asked.game.moveCount();
    revised ? line_.revise(index, assessment) : line_.record(index, assessment);
  }
  return revised ? News::MoreProof : News::FirstAnswer;
}

void Analysis::remember(const AssessRequest& request, const Assessment& assessment) {
  const std::uint64_t key = request.game.position().key();
  std::erase_if(answers_, [&](const Answer& answer) {
    return answer.position == key && answer.played == request.played;
  });
  if (answers_.size() == kMostAnswers) {
    answers_.erase(answers_.begin());
  }
  answers_.push_back({key, request.played, assessment});
}

}  // namespace four::analysis
