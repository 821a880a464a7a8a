#include "learn/puzzle_set.hpp"

#include <algorithm>
#include <cstddef>

#include "text/catalogue.hpp"

namespace four {

PuzzleSet::PuzzleSet(const Course& course) : name_("all"), title_(say("puzzles.all")) {
  for (const Puzzle& puzzle : course.puzzles) {
    puzzles_.push_back(&puzzle);
  }
}

PuzzleSet::PuzzleSet(const Course& course, Level level) : PuzzleSet(course) {
  name_ = nameOf(level);
  title_ = say("puzzles.level", {{"level", titleOf(level)}});
  std::erase_if(puzzles_, [&](const Puzzle* puzzle) { return puzzle->level != level; });
}

PuzzleSet::PuzzleSet(const Course& course, Theme theme) : PuzzleSet(course) {
  name_ = nameOf(theme);
  title_ = say(std::string("theme.").append(name_));
  std::erase_if(puzzles_, [&](const Puzzle* puzzle) { return !puzzle->has(theme); });
}

std::optional<PuzzleSet> PuzzleSet::named(const Course& course, std::string_view name) {
  PuzzleSet set(course);
  if (const auto level = parseLevel(name)) {
    set = PuzzleSet(course, *level);
  } else if (const auto theme = parseTheme(name)) {
    set = PuzzleSet(course, *theme);
  }
  if (set.name() != name || set.size() == 0) {
    return std::nullopt;
  }
  return set;
}

int PuzzleSet::solvedCount(const Progress& progress) const {
  return static_cast<int>(std::ranges::count_if(
      puzzles_, [&](const Puzzle* puzzle) { return progress.puzzles.contains(puzzle->id); }));
}

const Puzzle* PuzzleSet::find(std::string_view id) const {
  const auto found = std::ranges::find(puzzles_, id, &Puzzle::id);
  return found == puzzles_.end() ? nullptr : *found;
}

int PuzzleSet::numberOf(const Puzzle& puzzle) const {
  return static_cast<int>(std::ranges::find(puzzles_, &puzzle) - puzzles_.begin()) + 1;
}

const Puzzle& PuzzleSet::next(const Progress& progress, const Puzzle* current) const {
  const auto first = static_cast<std::size_t>(current == nullptr ? 0 : numberOf(*current));
  for (std::size_t offset = 0; offset < puzzles_.size(); ++offset) {
    const Puzzle* puzzle = puzzles_[(first + offset) % puzzles_.size()];
    if (puzzle != current && !progress.puzzles.contains(puzzle->id)) {
      return *puzzle;
    }
  }
  return *puzzles_[first % puzzles_.size()];
}

}  // namespace four
