#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "engine/levels/live_search.hpp"
#include "engine/levels/lookahead_table.hpp"
#include "engine/search/solver.hpp"
#include "tools/repertoire/progress.hpp"

namespace four::tools::repertoire {

struct Limits {
  /// What the live search may spend: a little under a second in the worker.
  std::uint64_t liveNodes = 500'000;
  /// For the proofs, which the live search has no share in.
  std::size_t tableBytes = std::size_t{2} << 30;
  /// A proof that outlasts this is taken a move at a time, so that a stopped run loses no more.
  std::uint64_t nodesAtOnce = 100'000'000;
  int followedDiscs = levels::LiveSearch::kFollowedDiscs;
};

/// Chooses one move that keeps the result at each of a player's turns, and follows every reply
/// until the live search finds a win, or any result with `followedDiscs` on the board.
class Builder {
 public:
  /// `progress` must outlive the builder.
  Builder(Progress& progress, const Limits& limits);

  /// Adds every entry that the side to move lacks from `root` on.
  void cover(const GameRecord& root) { visit(root, Outcome::Loss); }
  /// Of the proofs and the live searches together.
  [[nodiscard]] std::uint64_t nodes() const { return solver_.nodes() + live_.nodes(); }

 private:
  /// The columns as the levels' network likes them, best first.
  struct Ranking {
    std::vector<int> columns;
    bool hopeful = false;
  };

  void visit(const GameRecord& line, Outcome atLeast);
  levels::Decision choose(const GameRecord& line, Outcome atLeast);
  levels::Decision firstKeeper(const GameRecord& line, const Ranking& ranking, Outcome atLeast);
  std::optional<int> firstWorth(const GameRecord& line, const Ranking& ranking, int score);
  bool reaches(const GameRecord& line, int score);
  int entriesDueAfter(const Position& position, int most);
  std::optional<levels::Decision> decideLive(const Position& position);
  Ranking rank(const Position& position);
  int judge(const Position& position);

  Progress* progress_;
  Limits limits_;
  search::Solver solver_;
  search::Solver live_;
  levels::LookaheadTable table_;
  /// By `sharedKey`.
  std::set<std::uint64_t> visited_;
  /// By the position's own key.
  std::map<std::uint64_t, std::optional<levels::Decision>> decidedLive_;
};

}  // namespace four::tools::repertoire
