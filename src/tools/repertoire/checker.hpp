#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/rules/random.hpp"
#include "engine/levels/live_search.hpp"

namespace four::tools::repertoire {

/// Holds a repertoire to what Perfect promises, knowing nothing of how its moves were chosen. At
/// each of Perfect's turns, every reply must lead to an entry or to a position that the live search
/// settles, and the worst of those results must be the one that was claimed.
class Checker {
 public:
  struct Limits {
    std::uint64_t liveNodes = levels::LiveSearch::kMostNodes;
    int followedDiscs = levels::LiveSearch::kFollowedDiscs;
    /// For proving afresh that no move does better than an entry's draw or loss. With none, that
    /// is taken on trust.
    std::size_t tableBytes = 0;
  };

  struct Report {
    std::size_t entries = 0;
    std::size_t liveSearches = 0;
    std::uint64_t dearestLiveSearch = 0;
    std::vector<std::string> faults;
  };

  /// `repertoire` must outlive the checker.
  Checker(const levels::Repertoire& repertoire, const Limits& limits);

  /// Checks all that can follow `line`, in which Perfect is to move.
  void walk(const GameRecord& line);
  /// Checks each of Perfect's turns along one line, which keeps to the entries where it can.
  void sample(GameRecord line, Random& random);
  [[nodiscard]] const Report& report() const { return report_; }

 private:
  std::vector<GameRecord> check(const GameRecord& line);
  void checkNothingBetter(const GameRecord& line);
  std::optional<levels::Decision> decide(const GameRecord& line);
  std::optional<Outcome> outcomeAfterReply(const GameRecord& line);
  void fault(const GameRecord& line, const std::string& what);

  const levels::Repertoire* repertoire_;
  Limits limits_;
  search::Solver live_;
  search::Solver judge_;
  std::map<std::uint64_t, std::optional<levels::Decision>> decidedLive_;
  /// By `sharedKey`.
  std::set<std::uint64_t> walked_;
  Report report_;
};

}  // namespace four::tools::repertoire
