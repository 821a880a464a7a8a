#include "engine/coach/service.hpp"

#include <utility>

#include "engine/coach/assessment.hpp"
#include "engine/coach/effort.hpp"
#include "engine/coach/hint.hpp"
#include "engine/coach/study.hpp"

namespace four::coach {
namespace {

/// With this many discs the standard board needs no book.
constexpr int kBookDiscs = 8;

/// Runs `compose` afresh in each slice until it gets through one without being interrupted.
auto sliced(Study study, auto compose) {
  return [study = std::move(study), compose]() mutable -> std::optional<protocol::Reply> {
    study.beginSlice(kSlice);
    protocol::Reply reply = compose(study);
    return study.interrupted() ? std::nullopt : std::optional(std::move(reply));
  };
}

}  // namespace

Service::Service(std::size_t tableBytes) : solver_(tableBytes) {}

void Service::setBook(search::Book book) {
  job_ = nullptr;
  search::Book& kept = book.board() == kBigBoard ? bigBook_ : book_;
  kept = std::move(book);
  solver_.setBook(&kept);
}

bool Service::lacksBookFor(const protocol::Request& request) const {
  const auto* move = std::get_if<protocol::MoveRequest>(&request);
  const bool needsProof = move == nullptr || move->level == Level::Perfect;
  const Position& position = positionOf(request);
  return needsProof && book_.size() == 0 && position.size() == kStandardBoard &&
         position.discCount() <= kBookDiscs;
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

protocol::GameReview Service::review(const Position& game, std::optional<Side> resigned) {
  protocol::GameReview grades(game, resigned);
  while (const auto request = grades.next()) {
    grades.record(request->position.discCount(), std::get<protocol::Assessment>(serve(*request)));
  }
  return grades;
}

Service::Job Service::jobFor(const protocol::MoveRequest& request) {
  return [thought = engine_.move(request.position, request.level, request.seed)]() mutable {
    const auto column = thought.step();
    return column ? std::optional<protocol::Reply>(protocol::MoveReply{*column}) : std::nullopt;
  };
}

Service::Job Service::jobFor(const protocol::HintRequest& request) {
  const Effort effort = effortFor(request, canProve(request.position));
  return sliced({prover_, engine_, request.position, effort},
                [request](Study& study) { return composeHint(study, request); });
}

Service::Job Service::jobFor(const protocol::AssessRequest& request) {
  const Effort effort = effortFor(request, canProve(request.position));
  return sliced({prover_, engine_, request.position, effort},
                [request](Study& study) { return composeAssessment(study, request); });
}

Service::Job Service::jobFor(const protocol::ProofRequest& request) {
  return sliced({prover_, engine_, request.position, effortFor(request)},
                [request](Study& study) { return protocol::Proof{study.deepen(request.known)}; });
}

bool Service::canProve(const Position& position) const {
  return position.size() == kStandardBoard &&
         (position.discCount() >= kBookDiscs || book_.depth() >= kBookDiscs);
}

}  // namespace four::coach
