#include "page/learn/ratings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include "page/profile/records.hpp"

namespace four::learn {
namespace {

void extend(RatingHistory& history, int rival, double score, profile::Time time) {
  history.rating = course::advance(history.rating, {static_cast<double>(rival), score});
  history.points.push_back({history.value(), time});
}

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

RatingHistory playRating(const CourseProgress& progress) {
  RatingHistory history;
  for (const profile::GameResult& result :
       profile::resultsOf(progress.profile(), progress.player())) {
    if (const auto level = result.rival.level(); level && !result.aided) {
      const double score = result.outcome == Outcome::Draw
                               ? 0.5
                               : static_cast<double>(result.outcome == Outcome::Win);
      extend(history, course::ratingOf(*level), score, result.time);
      history.suggestion =
          course::levelToSuggest(history.rating.value, *level, result.outcome == Outcome::Win);
    }
  }
  return history;
}

RatingHistory puzzleRating(const CourseProgress& progress) {
  constexpr int kMostRating = 4000;
  RatingHistory history;
  for (const profile::Fact* fact : progress.profile().list(kAttempts, progress.player())) {
    const Json value = fact->value();
    const auto clean = json::readBool(json::field(value, "clean"));
    const auto rival = json::readInt(json::field(value, "rating"), 0, kMostRating);
    if (clean && rival) {
      extend(history, *rival, *clean ? 1 : 0, fact->time);
    }
  }
  return history;
}

Ratings describeRatings(const CourseProgress& progress) {
  const RatingHistory play = playRating(progress);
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
