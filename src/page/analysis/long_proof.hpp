#pragma once

#include <optional>

#include "page/analysis/bounds.hpp"
#include "page/screen/activity.hpp"

namespace four::analysis {

/// The long proof of the position on show: when it runs, and what the player is told of it. In
/// another site's page it starts stopped. There is none before the board's `discsToPersist`.
class LongProof {
 public:
  LongProof(screen::Host& host, const Bounds& bounds)
      : host_(host), bounds_(bounds), stopped_(host.isEmbedded()) {}

  /// For the actions "stop" and "continue".
  void setStopped(bool stopped) { stopped_ = stopped; }
  bool serve(border::Call& call);

  /// As `Bounds::nextRound`, but nothing while it is stopped or out of sight.
  [[nodiscard]] std::optional<protocol::ProofRequest> nextRound(const GameRecord& shown, int best,
                                                                std::optional<int> played) const;
  void countRound(const protocol::ProofRequest& request, const protocol::Proof& proof);

  /// Unless all is proved, adds its panel and its button's action to a screen that shows `values`.
  void addTo(screen::Screen& screen, const protocol::Assessment* values) const;
  /// How far it has come, in a sentence.
  [[nodiscard]] Message describe(const Position& shown) const;

  /// Reads `values` out, and the first time that they are unfinished, says that more will come.
  void announce(const Position& shown, const protocol::Assessment* values);
  /// Reads them out again if they have since completed a stage.
  void announceRevision(const Position& shown, const protocol::Assessment* values);

 private:
  /// Counts of columns.
  struct Progress {
    int columns = 0;
    int results = 0;
    int exact = 0;
  };

  [[nodiscard]] bool runs() const { return !stopped_ && !hidden_; }
  [[nodiscard]] Progress progressOf(const Position& shown) const;

  screen::Host& host_;
  const Bounds& bounds_;
  bool stopped_;
  bool hidden_ = false;
  /// That of the values last read out. The next are taken to be alike until they come, or the
  /// button would blink at every step.
  Stage announced_ = Stage::Exact;
  bool introduced_ = false;
  bool warned_ = false;
  int rounds_ = 0;
  int fruitlessRounds_ = 0;
};

}  // namespace four::analysis
