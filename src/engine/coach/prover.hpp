#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "engine/coach/hunch.hpp"
#include "engine/coach/score_range.hpp"
#include "engine/levels/live_search.hpp"
#include "engine/search/solver.hpp"

namespace four::coach {

/// Lets the coach be written as plain functions although the worker runs it in slices.
///
/// The prover remembers every answer. When a slice runs out it answers nothing more and reports
/// `interrupted()`; the caller discards what it made and runs the same function again in the next
/// slice, which replays the remembered answers and resumes the search that was stopped.
///
/// Each question is paid for from an allowance that the caller keeps between slices. Once that is
/// spent, a question still gets a glance: enough for an easy proof, or to read the table.
class Prover {
 public:
  explicit Prover(search::Solver& solver) : solver_(solver) {}

  /// Starts a new request. Proofs are kept, since a review asks about neighbouring positions.
  void beginRequest(BoardSize size, search::Budget glance);
  void beginSlice(search::Budget slice);
  [[nodiscard]] bool interrupted() const { return interrupted_; }
  /// The nodes that this request has taken so far.
  [[nodiscard]] std::uint64_t spent() const { return spent_; }

  /// What the rules and the answers so far say of a position, finished or not.
  [[nodiscard]] ScoreRange known(const Position& position) const;
  /// The same for the move `column`, from the mover's point of view.
  [[nodiscard]] ScoreRange known(const Position& position, int column) const;
  /// Adds what was proved elsewhere.
  void narrow(const Position& position, ScoreRange range);
  /// Worked out once in a request. The network's nodes are paid for as the solver's are.
  Hunch hunch(const Position& position, std::uint64_t nodes, search::Budget& allowance);
  /// The same, from a millisecond or two.
  Hunch hunch(const Position& position);

  /// Whether the position's score is at least `score`; nothing if that stays unproven.
  std::optional<bool> reaches(const Position& position, int score, search::Budget& allowance);
  /// Whether the move `column` is worth at least `score` to the mover.
  std::optional<bool> moveReaches(const Position& position, int column, int score,
                                  search::Budget& allowance);
  /// Finds any win by either side within `protocol::kShortTurns`, which costs next to nothing.
  ScoreRange proveTactics(const Position& position);
  /// Proves who wins, as far as the allowance goes, and short tactics in any case.
  ScoreRange settleResult(const Position& position, search::Budget& allowance);
  /// Proves the result and a move as Perfect does, which empties the solver's table. It must be the
  /// request's first question.
  void searchLive(const Position& position, search::Budget& allowance);
  /// Narrows the score as far as the allowance goes. A good `guess` saves time.
  ScoreRange settle(const Position& position, search::Budget& allowance,
                    std::optional<int> guess = std::nullopt);
  /// Proves who wins or, if `before` says that, how soon. It asks nothing after the question that
  /// uses up the allowance, so the next request can take up that search at the same node.
  ScoreRange deepen(const Position& position, ScoreRange before, search::Budget& allowance);

 private:
  /// A position's key, and the score asked about or the nodes of a hunch.
  using Question = std::pair<std::uint64_t, int>;

  template <typename Search>
  void pursue(const Question& question, search::Budget& allowance, Search search);
  void pay(std::uint64_t nodes, search::Budget& allowance);
  void askWhoWins(const Position& position, search::Budget& allowance);

  search::Solver& solver_;
  BoardSize size_;
  std::map<std::uint64_t, ScoreRange> proven_;
  std::map<Question, std::uint64_t> nodesSpent_;
  std::map<Question, Hunch> hunches_;
  std::optional<levels::LiveSearch> live_;
  search::Budget glance_;
  search::Budget slice_;
  std::uint64_t spent_ = 0;
  bool interrupted_ = false;
};

}  // namespace four::coach
