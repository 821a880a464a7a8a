#include "page/learn/ratings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>

#include "page/profile/result_totals.hpp"

namespace four::learn {
namespace {

void extend(RatingHistory& history, int rival, double score, profile::Time time) {
  history.rating = course::advance(history.rating, {static_cast<double>(rival), score});
  history.points.push_back({history.value(), time});
}

struct PlayRating final : profile::TotalOfResults {
  void count(const profile::GameResult& result) override {
    if (const auto level = result.rival.level(); level && !result.aided) {
      const bool won = result.outcome == Outcome::Win;
      const double score = result.outcome == Outcome::Draw ? 0.5 : static_cast<double>(won);
      extend(history, course::ratingOf(*level), score, result.time);
      history.suggestion = course::levelToSuggest(history.rating.value, *level, won);
    }
  }

  RatingHistory history;
};

struct PuzzleRating final : profile::Total {
  static constexpr std::string_view kKind = kAttempts;

  void add(const profile::Fact& fact) override {
    constexpr int kMostRating = 4000;
    const Json value = fact.value();
    const auto clean = json::readBool(json::field(value, "clean"));
    const auto rival = json::readInt(json::field(value, "rating"), 0, kMostRating);
    if (clean && rival) {
      extend(history, *rival, *clean ? 1 : 0, fact.time);
    }
  }

  RatingHistory history;
};

/// The graph and its table hold a few points evenly spread, the first and the last among them.
RatingGraph describe(const RatingHistory& history) {
  constexpr std::size_t kMostPoints = 40;
  const std::size_t count = history.points.size();
  const std::size_t shown = std::min(count, kMostPoints);
  RatingGraph described{history.value(), history.rating.isProvisional(), static_cast<int>(count)};
  for (std::size_t index = 0; index < shown; ++index) {
    const std::size_t at = shown == 1 ? 0 : index * (count - 1) / (shown - 1);
    described.points.push_back(
        {static_cast<int>(at) + 1, history.points[at].value, history.points[at].time});
  }
  return described;
}

}  // namespace

int RatingHistory::value() const {
  return static_cast<int>(std::lround(rating.value));
}

const RatingHistory& playRating(const CourseProgress& progress) {
  return progress.profile().total<PlayRating>(progress.player()).history;
}

const RatingHistory& puzzleRating(const CourseProgress& progress) {
  return progress.profile().total<PuzzleRating>(progress.player()).history;
}

bool countRatingsOn(const CourseProgress& progress) {
  return progress.profile().countOn<PlayRating>(progress.player()) ||
         progress.profile().countOn<PuzzleRating>(progress.player());
}

Ratings describeRatings(const CourseProgress& progress) {
  const RatingHistory& play = playRating(progress);
  Ratings ratings{describe(play), describe(puzzleRating(progress))};
  for (const Level level : kLevels) {
    ratings.levels.push_back({titleOf(level), course::ratingOf(level)});
  }
  if (play.suggestion) {
    const Level level = *play.suggestion;
    ratings.suggestion = {.title = say("rating.suggestion", {{"level", titleOf(level)}}),
                          .detail = say("rating.suggestion.why"),
                          .link = std::string("play=").append(nameOf(level))};
  }
  return ratings;
}

}  // namespace four::learn
