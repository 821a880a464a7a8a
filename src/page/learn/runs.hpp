#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "page/learn/run_pool.hpp"
#include "page/screen/host.hpp"

namespace four::learn {

inline constexpr int kRunMs = 180'000;
inline constexpr int kRunMisses = 3;

/// What everyone who follows one link is set.
struct Race {
  std::string word;
  bool timed = true;

  bool operator==(const Race&) const = default;
};

/// One person's go at a race.
struct Run {
  std::string id;
  Race race;
  /// The column played in each puzzle so far.
  std::vector<int> answers = {};
  int spentMs = 0;
  bool givenUp = false;

  // These follow from the above.
  int score = 0;
  /// Indices of `answers`.
  std::vector<std::size_t> misses = {};
  bool over = false;
};

/// Does a slice of the reading that `Runs` would wait for. Returns whether any is left.
bool countRunsOn(const profile::Store& store);

/// Everyone's runs, as facts, and the one that this tab is playing. That one's time is stored a few
/// seconds ahead and put right at a pause, so a tab that dies gains none.
class Runs {
 public:
  Runs(screen::Host& host, RunPool pool) : host_(&host), pool_(std::move(pool)) {}

  [[nodiscard]] const RunPool& pool() const { return pool_; }

  // These are about the present player.
  [[nodiscard]] std::optional<Run> find(const std::string& id) const;
  /// The last at this race, or else at any.
  [[nodiscard]] std::optional<Run> latest(const std::optional<Race>& race = {}) const;
  /// The highest score in a form, leaving out the run `except`.
  [[nodiscard]] int best(bool timed, const std::string& except = {}) const;

  /// Returns the new run's id.
  std::string start(const Race& race);
  /// Plays on here, which pauses the run in any other tab.
  void resume(const Run& run);
  [[nodiscard]] bool isPlaying(const std::string& id) const {
    return playing_ && playing_->run.id == id;
  }

  // These do nothing unless a run is being played. One that is over then no longer is.
  void answer(int column);
  void giveUp();
  void keepTime();
  void pause();
  /// Follows another tab, or a change of player.
  void refresh();

 private:
  struct Playing {
    Run run;
    profile::Id owner;
    /// Stored with the run, to tell which tab has it.
    profile::Id turn;
    /// When it would have started, had it never been paused.
    double startedAt;
    int storedMs = 0;
  };

  [[nodiscard]] Run judged(Run run) const;
  [[nodiscard]] Run asItStands(const Playing& playing) const;
  [[nodiscard]] std::optional<Run> read(const profile::Fact& fact) const;
  /// The present player's last fact, if it is sound.
  [[nodiscard]] std::optional<Run> last() const;
  void save(bool playOn);

  screen::Host* host_;
  RunPool pool_;
  std::optional<Playing> playing_;
};

}  // namespace four::learn
