#include "engine/coach/service.hpp"

#include <algorithm>
#include <utility>

#include "engine/coach/assessment.hpp"
#include "engine/coach/effort.hpp"
#include "engine/coach/hint.hpp"
#include "engine/coach/root_search.hpp"

namespace four::coach {
namespace {

static_assert(std::ranges::count_if(kBoardTable, &Board::hasBook) <= 1,
              "The solver holds one book");

/// Runs `compose` afresh in each slice until it gets through one without being interrupted.
auto sliced(RootSearch root, auto compose) {
  return [root = std::move(root), compose]() mutable -> std::optional<protocol::Reply> {
    root.beginSlice(kSlice);
    protocol::Reply reply = compose(root);
    return root.interrupted() ? std::nullopt : std::optional(std::move(reply));
  };
}

}  // namespace

Service::Service(std::size_t tableBytes) : solver_(tableBytes) {}

void Service::setBook(search::Book book) {
  job_ = nullptr;
  book_ = std::move(book);
  solver_.setBook(&book_);
}

bool Service::lacksBookFor(const protocol::Request& request) const {
  const auto* move = std::get_if<protocol::MoveRequest>(&request);
  const bool needsProof = move == nullptr || move->level == Level::Perfect;
  const GameRecord& game = gameOf(request);
  const Board& board = boardOf(game.board());
  return needsProof && board.hasBook() && book_.size() == 0 && game.moveCount() <= board.bookDiscs;
}

void Service::start(const protocol::Request& request) {
  job_ = std::visit([this](const auto& asked) { return jobFor(asked); }, request);
}

std::optional<protocol::Reply> Service::step() {
  auto reply = job_ ? job_() : std::nullopt;
  if (reply) {
    job_ = nullptr;
  }
  return reply;
}

protocol::Reply Service::serve(const protocol::Request& request) {
  start(request);
  for (;;) {
    if (auto reply = step()) {
      return *std::move(reply);
    }
  }
}

protocol::GameReview Service::review(const GameRecord& game) {
  protocol::GameReview grades(game);
  while (const auto request = grades.next()) {
    grades.record(request->game.moveCount(), std::get<protocol::Assessment>(serve(*request)));
  }
  return grades;
}

Service::Job Service::jobFor(const protocol::MoveRequest& request) {
  return [thought = engine_.move(request.game, request.level, request.seed)]() mutable {
    const auto column = thought.step();
    return column ? std::optional<protocol::Reply>(protocol::MoveReply{*column, thought.guessed()})
                  : std::nullopt;
  };
}

Service::Job Service::jobFor(const protocol::HintRequest& request) {
  const Effort effort = effortFor(request, canProve(request.game.position()));
  return sliced({prover_, engine_, request.game.position(), effort},
                [request](RootSearch& root) { return composeHint(root, request); });
}

Service::Job Service::jobFor(const protocol::AssessRequest& request) {
  const Effort effort = effortFor(request, canProve(request.game.position()));
  return sliced({prover_, engine_, request.game.position(), effort},
                [request](RootSearch& root) { return composeAssessment(root, request); });
}

Service::Job Service::jobFor(const protocol::ProofRequest& request) {
  return sliced(
      {prover_, engine_, request.game.position(), effortFor(request)},
      [request](RootSearch& root) { return protocol::Proof{root.deepen(request.known)}; });
}

bool Service::canProve(const Position& position) const {
  const Board& board = boardOf(position.size());
  return board.solved && std::max(position.discCount(), book_.depth()) >= board.bookDiscs;
}

}  // namespace four::coach
