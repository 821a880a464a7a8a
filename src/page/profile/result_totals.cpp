#include "page/profile/result_totals.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>

namespace four::profile {
namespace {

std::size_t placeOfBoard(BoardSize board) {
  return static_cast<std::size_t>(std::ranges::find(kBoards, board) - kBoards.begin());
}

void addTo(Tally& tally, const GameResult& result) {
  if (result.outcome == Outcome::Win) {
    ++tally.wins;
    tally.unaidedWins += result.aided ? 0 : 1;
    tally.bestStreak = std::max(tally.bestStreak, ++tally.streak);
  } else {
    ++(result.outcome == Outcome::Loss ? tally.losses : tally.draws);
    tally.streak = 0;
  }
}

/// `run` is the number of unaided wins running, with this result.
int starsEarned(const GameResult& result, int run) {
  constexpr int kRun = 3;
  const bool third =
      result.rival.level() == Level::Perfect ? result.outcome != Outcome::Loss : run >= kRun;
  return (result.outcome == Outcome::Win ? 1 : 0) + (run > 0 ? 1 : 0) + (third ? 1 : 0);
}

}  // namespace

void TotalOfResults::add(const Fact& fact) {
  const auto [entry, isNew] = parsed_.try_emplace(fact.text);
  std::optional<GameResult>& result = entry->second;
  if (isNew) {
    result = readResult(fact);
  }
  if (result) {
    result->time = fact.time;
    count(*result);
  }
}

const Tally& Rivalry::on(BoardSize board) const {
  return boards[placeOfBoard(board)];
}

void Rivalries::add(const Fact& fact) {
  TotalOfResults::add(fact);
  lastGame_ = fact.id;
}

void Rivalries::count(const GameResult& result) {
  const auto known = std::ranges::find(all_, result.rival, &Rivalry::rival);
  Rivalry& rivalry = known == all_.end() ? all_.emplace_back(Rivalry{result.rival}) : *known;
  addTo(rivalry.all, result);
  addTo(rivalry.boards[placeOfBoard(result.board)], result);
  rivalry.lossesRunning = result.outcome == Outcome::Loss ? rivalry.lossesRunning + 1 : 0;
  const bool unaidedWin = result.outcome == Outcome::Win && !result.aided;
  rivalry.unaidedRunning = unaidedWin ? rivalry.unaidedRunning + 1 : 0;
  newStars_ = std::max(starsEarned(result, rivalry.unaidedRunning) - rivalry.stars, 0);
  rivalry.stars += newStars_;
}

Rivalry Rivalries::with(Seat rival) const {
  const auto known = std::ranges::find(all_, rival, &Rivalry::rival);
  return known == all_.end() ? Rivalry{rival} : *known;
}

Tally tallyOf(const Profile& profile, Id owner, Seat rival, BoardSize board) {
  const Rivalry rivalry = profile.total<Rivalries>(owner).with(rival);
  if (rival.level()) {
    return rivalry.on(board);
  }
  Tally tally = rivalry.all;
  if (const Fact* earlier = profile.find(kScores, owner, rival.name())) {
    const Json score = earlier->value();
    const auto count = [&](std::string_view key) {
      return json::readInt(json::field(score, key), 0, 1'000'000'000).value_or(0);
    };
    tally.wins += count("wins");
    tally.losses += count("losses");
    tally.draws += count("draws");
  }
  return tally;
}

}  // namespace four::profile
