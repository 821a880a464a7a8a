#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "core/protocol/messages.hpp"

namespace four::analysis {

/// How much is proven of a score. Each stage is worked on for all columns before the next.
enum class Stage : std::uint8_t { Estimate, Result, Exact };

Stage stageOf(protocol::ScoreRange range);
/// That of the column of which `values` proves least.
Stage stageOf(const Position& position, const protocol::Assessment& values);

/// All that has been proved of the positions of one board. The page keeps it, and tells the worker
/// what it needs, so that nothing is lost when the worker forgets or is replaced.
class Bounds {
 public:
  void learn(const Position& position, const protocol::Assessment& assessment);
  void learn(const protocol::ProofRequest& request, const protocol::Proof& proof);

  /// For the side that plays `column`.
  [[nodiscard]] protocol::ScoreRange value(const Position& position, int column) const;

  /// The next round of work on the columns after `game`; nothing once all are exact. The columns
  /// take turns that double in length, so that a hard one does not hold up the easy ones. `best`
  /// and `played` matter most, and get longer turns.
  [[nodiscard]] std::optional<protocol::ProofRequest> nextRound(const GameRecord& game, int best,
                                                                std::optional<int> played) const;

 private:
  struct Entry {
    protocol::ScoreRange range;
    /// Those spent on its present stage.
    int rounds = 0;
  };

  [[nodiscard]] Entry entryOf(const Position& position) const;
  void narrow(const Position& position, protocol::ScoreRange range);

  std::map<std::uint64_t, Entry> entries_;
};

}  // namespace four::analysis
