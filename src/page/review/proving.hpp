#pragma once

#include <optional>
#include <string_view>

#include "page/review/calls.hpp"
#include "page/review/ledger.hpp"
#include "page/screen/activity.hpp"

namespace four::review {

/// The long proof of the position on show, for the review and the analysis board: when it runs, and
/// what the player is told of it.
class Proving {
 public:
  explicit Proving(screen::Host& host, bool stopped = false) : host_(host), stopped_(stopped) {}

  [[nodiscard]] Ledger& ledger() { return ledger_; }
  [[nodiscard]] const Ledger& ledger() const { return ledger_; }

  [[nodiscard]] bool stopped() const { return stopped_; }
  /// For the actions "stop" and "continue".
  void act(std::string_view id) { stopped_ = id == "stop"; }
  bool serve(border::Call& call);

  /// The next round for `shown`, whose `values` come first. `played` is the move made from it.
  [[nodiscard]] std::optional<protocol::ProofRequest> wanted(
      const GameRecord& shown, const protocol::Assessment* values,
      std::optional<int> played = std::nullopt) const;
  void receive(const protocol::ProofRequest& request, const protocol::Proof& proof);

  /// Unless all is proved, adds its panel and its button's action to the `screen`.
  void show(const Position& shown, const protocol::Assessment* values, screen::Screen& screen) const;
  /// How far it has come, in a sentence.
  [[nodiscard]] Message describe(const Position& shown) const;

  /// Reads `values` out, and the first time that they are unfinished, says that more will come.
  void announce(const GameRecord& shown, const protocol::Assessment* values);
  /// Reads out values that have been revised, but only if they complete a stage.
  void announceRevision(const Position& shown, const protocol::Assessment& before,
                        const protocol::Assessment& after);

 private:
  struct Progress {
    int columns = 0;
    int results = 0;
    int exact = 0;
  };

  [[nodiscard]] Progress progressOf(const Position& shown) const;

  screen::Host& host_;
  Ledger ledger_;
  bool stopped_;
  bool hidden_ = false;
  /// Whether the last values on show were. The next are taken to be alike until they come, or the
  /// button would blink at every step.
  bool unfinished_ = false;
  bool introduced_ = false;
  bool warned_ = false;
  int rounds_ = 0;
  int fruitlessRounds_ = 0;
};

}  // namespace four::review
