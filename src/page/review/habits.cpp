#include "page/review/habits.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "page/review/lesson_link.hpp"

namespace four::review {
namespace {

using protocol::Reason;
using Games = std::span<const profile::GradedGame>;

constexpr std::size_t kFewestGames = 3;
/// Each half of the games needs this many before the two are compared.
constexpr std::size_t kFewestToCompare = 3;
/// A mistake in fewer games is no habit, and a smaller change is no trend.
constexpr int kRepeats = 2;

struct Kind {
  /// That of the mistakes that count. Without one, it is those that lead to the lesson, which also
  /// count under their reasons.
  std::optional<Reason> reason;
  MessageKey text;
  std::string_view lesson;
  /// Nearly every game has a deep mistake, so those are mentioned only when no slip recurs.
  bool slip = true;
};

constexpr std::array<Kind, 11> kKinds{
    {{std::nullopt, "habit.diagonals", "diagonals"},
     {Reason::NoBlock, "habit.no-block", "block"},
     {Reason::MissedFour, "habit.missed-four", "directions"},
     {Reason::HoleAbove, "habit.hole-above", "hole-above"},
     {Reason::AllowsDoubleThreat, "habit.allows-double-threat", "double-threat"},
     {Reason::MissedDoubleThreat, "habit.missed-double-threat", "double-threat"},
     {Reason::AllowsForcedWin, "habit.allows-forced-win", "threats"},
     {Reason::MissedForcedWin, "habit.missed-forced-win", "threats"},
     {std::nullopt, "habit.off-centre", "centre", false},
     {Reason::WastedThreat, "habit.wasted-threat", "hole-above", false},
     {Reason::Zugzwang, "habit.zugzwang", "counting", false}}};

int gamesWith(const Kind& kind, Games games) {
  return static_cast<int>(std::ranges::count_if(games, [&](const profile::GradedGame& game) {
    return std::ranges::any_of(game.mistakes, [&](const profile::Mistake& mistake) {
      // `FewerLines` leads to the lesson on the centre without having left it.
      return kind.reason ? mistake.reason == kind.reason
                         : mistake.lesson == kind.lesson && mistake.reason != Reason::FewerLines;
    });
  }));
}

Message describeTrend(const Kind& kind, Games games) {
  const std::size_t half = games.size() / 2;
  if (half < kFewestToCompare) {
    return say("habit.trend.early",
               {{"count", gamesWith(kind, games)}, {"games", std::ssize(games)}});
  }
  const int lately = gamesWith(kind, games.last(half));
  const int before = gamesWith(kind, games.last(2 * half).first(half));
  const MessageKey change =
      lately >= before + kRepeats ? "habit.trend.worse" : "habit.trend.steady";
  return say(lately + kRepeats <= before ? "habit.trend.better" : change,
             {{"count", lately}, {"before", before}, {"games", static_cast<int>(half)}});
}

}  // namespace

Habit findHabit(Games games) {
  games = games.last(std::min<std::size_t>(games.size(), kRecentGames));
  if (games.size() < kFewestGames) {
    return {};
  }
  const Games latest = games.size() / 2 < kFewestToCompare ? games : games.last(games.size() / 2);
  const Kind* commonest = nullptr;
  int most = kRepeats - 1;
  for (const Kind& kind : kKinds) {
    const bool outranked = commonest != nullptr && commonest->slip && !kind.slip;
    // One that has stopped is no longer a habit.
    const bool lasts = gamesWith(kind, latest) > 0;
    if (const int count = gamesWith(kind, games); count > most && lasts && !outranked) {
      commonest = &kind;
      most = count;
    }
  }
  if (commonest == nullptr) {
    return {say("habit.none", {{"games", std::ssize(games)}}), {}};
  }
  return {joinSentences(say(commonest->text), describeTrend(*commonest, games)),
          linkToLesson(commonest->lesson)};
}

}  // namespace four::review
