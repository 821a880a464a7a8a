#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "core/protocol/game_review.hpp"
#include "engine/coach/prover.hpp"
#include "engine/levels/engine.hpp"
#include "engine/search/book.hpp"
#include "engine/search/solver.hpp"

namespace four::coach {

/// Answers the page's requests, one at a time and in short slices. The worker and the command line
/// both run it. All effort is counted in nodes, so a slow device gives the same answers.
class Service {
 public:
  /// A long proof fills all of this, and the tab must stay within its budget.
  static constexpr std::size_t kTableBytes = std::size_t{22} << 20;

  explicit Service(std::size_t tableBytes = kTableBytes);
  Service(const Service&) = delete;
  Service(Service&&) = delete;
  Service& operator=(const Service&) = delete;
  Service& operator=(Service&&) = delete;
  ~Service() = default;

  /// Serves requests started from now on. Without it, the opening gets estimates.
  void setBook(search::Book book);
  /// Whether `request` would be answered much better once there is a book.
  [[nodiscard]] bool lacksBookFor(const protocol::Request& request) const;

  /// Replaces the request under way. What its search had proved is kept.
  void start(const protocol::Request& request);
  /// Works for about 10 ms at most, and returns the reply once. Nothing if no request is under way.
  std::optional<protocol::Reply> step();
  /// Starts a request and steps it to its reply.
  protocol::Reply serve(const protocol::Request& request);
  /// Serves all the requests of a game's review.
  protocol::GameReview review(const GameRecord& game);

  [[nodiscard]] std::uint64_t solverNodes() const { return solver_.nodes(); }

 private:
  using Job = std::function<std::optional<protocol::Reply>()>;

  Job jobFor(const protocol::MoveRequest& request);
  Job jobFor(const protocol::HintRequest& request);
  Job jobFor(const protocol::AssessRequest& request);
  Job jobFor(const protocol::ProofRequest& request);
  [[nodiscard]] bool canProve(const Position& position) const;

  search::Book book_;
  search::Solver solver_;
  levels::Engine engine_{solver_};
  coach::Prover prover_{solver_};
  Job job_;
};

}  // namespace four::coach
