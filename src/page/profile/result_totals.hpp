#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "page/profile/records.hpp"
#include "page/profile/total.hpp"

namespace four::profile {

/// A total of someone's results. Few of them differ but in time, so each sort is parsed once.
class TotalOfResults : public Total {
 public:
  static constexpr std::string_view kKind = kResults;

  void add(const Fact& fact) override;
  virtual void count(const GameResult& result) = 0;

 private:
  std::map<std::string, std::optional<GameResult>, std::less<>> parsed_;
};

/// How someone has done against one rival.
struct Rivalry {
  Seat rival;
  /// On every board, and on each of `kBoards`.
  Tally all = {};
  std::array<Tally, kBoards.size()> boards = {};
  int lossesRunning = 0;
  int unaidedRunning = 0;
  /// Against a level, on any board: a win, an unaided win, and three of those running. Against
  /// Perfect they are a draw, a win and an unaided win.
  int stars = 0;

  [[nodiscard]] const Tally& on(BoardSize board) const;
};

/// All that the records and the game's screen show of someone's results.
class Rivalries final : public TotalOfResults {
 public:
  void add(const Fact& fact) override;
  void count(const GameResult& result) override;

  /// In the order in which they first met.
  [[nodiscard]] const std::vector<Rivalry>& all() const { return all_; }
  [[nodiscard]] Rivalry with(Seat rival) const;
  /// The id of the last game against anyone, and the stars that it added against that rival.
  [[nodiscard]] const std::string& lastGame() const { return lastGame_; }
  [[nodiscard]] int newStars() const { return newStars_; }

 private:
  std::vector<Rivalry> all_;
  std::string lastGame_;
  int newStars_ = 0;
};

/// On `board` against the computer, and on every board against a person.
Tally tallyOf(const Profile& profile, Id owner, Seat rival, BoardSize board);

}  // namespace four::profile
