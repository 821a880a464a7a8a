#include "page/learn/puzzle_set.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <limits>

#include "core/rules/random.hpp"
#include "page/learn/ratings.hpp"
#include "page/learn/wording.hpp"

namespace four::learn {
namespace {

MessageKey titleKey(Level level) {
  switch (level) {
    case Level::Rookie:
      return "puzzles.set.rookie";
    case Level::Casual:
      return "puzzles.set.casual";
    case Level::Club:
      return "puzzles.set.club";
    case Level::Strong:
      return "puzzles.set.strong";
    case Level::Master:
      return "puzzles.set.master";
    case Level::Perfect:
      break;
  }
  return "puzzles.set.perfect";
}

}  // namespace

PuzzleSet::PuzzleSet(const course::Course& course, std::string_view name) : name_(name) {
  const auto level = parseLevel(name);
  const auto theme = course::parseTheme(name);
  const bool every = name == kAll || name == kRated;
  for (const course::Puzzle& puzzle : course.puzzles) {
    if (every || puzzle.level == level || (theme && puzzle.has(*theme)) ||
        (name == kBig && !boardOf(puzzle.game.board()).solved)) {
      puzzles_.push_back(&puzzle);
    }
  }
}

Message PuzzleSet::title() const {
  if (const auto theme = course::parseTheme(name_)) {
    return say(keysOf(*theme).title);
  }
  if (const auto level = parseLevel(name_)) {
    return say(titleKey(*level));
  }
  if (name_ == kBig) {
    return say("puzzles.set.big");
  }
  return say(name_ == kRated ? "puzzles.set.rated" : "puzzles.set.all");
}

int PuzzleSet::solvedCount(const CourseProgress& progress) const {
  return static_cast<int>(std::ranges::count_if(
      puzzles_, [&](const course::Puzzle* puzzle) { return progress.isSolved(*puzzle); }));
}

const course::Puzzle* PuzzleSet::find(std::string_view id) const {
  const auto found = std::ranges::find(puzzles_, id, &course::Puzzle::id);
  return found == puzzles_.end() ? nullptr : *found;
}

int PuzzleSet::numberOf(const course::Puzzle& puzzle) const {
  return static_cast<int>(std::ranges::find(puzzles_, &puzzle) - puzzles_.begin()) + 1;
}

std::string PuzzleSet::linkTo(const course::Puzzle& puzzle) const {
  return "puzzle=" + name_ + "." + puzzle.id;
}

const course::Puzzle& PuzzleSet::next(const CourseProgress& progress,
                                      const course::Puzzle* current) const {
  if (const course::Puzzle* nearest =
          name_ == kRated ? nearestRating(progress, current) : nullptr) {
    return *nearest;
  }
  const auto first = static_cast<std::size_t>(current == nullptr ? 0 : numberOf(*current));
  const course::Puzzle* fallback = puzzles_[first % puzzles_.size()];
  profile::Order oldestSkip = std::numeric_limits<profile::Order>::max();
  for (std::size_t offset = 0; offset < puzzles_.size(); ++offset) {
    const course::Puzzle* puzzle = puzzles_[(first + offset) % puzzles_.size()];
    if (puzzle == current || progress.isSolved(*puzzle)) {
      continue;
    }
    const auto skip = progress.lastSkip(*puzzle);
    if (!skip) {
      return *puzzle;
    }
    if (*skip < oldestSkip) {
      oldestSkip = *skip;
      fallback = puzzle;
    }
  }
  return *fallback;
}

/// Null once every puzzle that suits has been met.
const course::Puzzle* PuzzleSet::nearestRating(const CourseProgress& progress,
                                               const course::Puzzle* current) const {
  // Hundreds of puzzles share a rating, so a little noise keeps the kinds mixed.
  constexpr int kNoise = 400;
  const RatingHistory& history = puzzleRating(progress);
  const int rating = history.value();
  const course::Puzzle* nearest = nullptr;
  int least = std::numeric_limits<int>::max();
  for (const course::Puzzle* puzzle : puzzles_) {
    // With no rating yet, all are as near, and the first of the list is taken.
    const int distance =
        history.points.empty()
            ? 0
            : std::abs(course::ratingOf(*puzzle) - rating) +
                  Random(mix(puzzle->game.position().key(), history.points.size())).below(kNoise);
    // A weak level can solve a deep puzzle by luck, which does not make it one for a beginner.
    const bool suits = rating >= course::ratingOf(Level::Casual) || puzzle->depth() <= 2;
    if (suits && distance < least && puzzle != current &&
        progress.statusOf(*puzzle) == Status::New) {
      least = distance;
      nearest = puzzle;
    }
  }
  return nearest;
}

}  // namespace four::learn
