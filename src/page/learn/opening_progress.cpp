#include "page/learn/opening_progress.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <tuple>
#include <utility>

#include "core/notation/moves.hpp"
#include "page/learn/tries.hpp"
#include "page/profile/records.hpp"

namespace four::learn {
namespace {

/// The lines that have been played to their end.
constexpr std::string_view kOpenings = "openings";

std::string keyOfLine(const GameRecord& line) {
  return "opening-" + notation::formatMoves(line);
}

std::vector<std::uint64_t> keysAlong(const GameRecord& game, int most) {
  std::vector<std::uint64_t> keys;
  Position position(game.board());
  for (int index = 0; index < std::min(most, game.moveCount()); ++index) {
    position = position.after(game.move(index));
    keys.push_back(course::keyEitherWay(position));
  }
  return keys;
}

/// The discs in the last position that two games have in common.
int discsInCommon(const std::vector<std::uint64_t>& one, const std::vector<std::uint64_t>& other) {
  std::size_t discs = std::min(one.size(), other.size());
  while (discs > 0 && one[discs - 1] != other[discs - 1]) {
    --discs;
  }
  return static_cast<int>(discs);
}

void countLosses(std::vector<LineProgress>& lines, Side side, const profile::Store& store) {
  int longest = 0;
  std::vector<std::vector<std::uint64_t>> keys;
  keys.reserve(lines.size());
  for (const LineProgress& each : lines) {
    keys.push_back(keysAlong(each.line, each.line.moveCount()));
    longest = std::max(longest, each.line.moveCount());
  }
  for (const profile::PastGame& game : pastGamesOf(store.profile(), store.player())) {
    if (game.record.board() != kStandardBoard || game.record.loser() != side ||
        game.seats[side] != profile::Seat::here(store.player())) {
      continue;
    }
    const auto played = keysAlong(game.record, longest);
    const auto inCommon = [&](const auto& line) { return discsInCommon(played, line); };
    const auto nearest = std::ranges::max_element(keys, {}, inCommon);
    LineProgress& found = lines[static_cast<std::size_t>(nearest - keys.begin())];
    const int discs = inCommon(*nearest);
    if (discs > 0) {
      ++found.losses;
      found.turned = found.line.positionAfter(discs) != game.record.positionAfter(discs);
    }
  }
}

}  // namespace

std::vector<LineProgress> progressIn(const course::OpeningCourse& course,
                                     const profile::Store& store, int today) {
  const auto& tries = store.profile().total<TriesMade>(store.player());
  std::vector<LineProgress> lines;
  for (const GameRecord& line : course.lines) {
    const course::Tries& tried = tries.at(keyOfLine(line));
    LineProgress each{.line = line,
                      .schedule = course::scheduleOf(tried, today),
                      .turned = tried.size() % 2 == 1};
    if (store.profile().find(kOpenings, store.player(), notation::formatMoves(line)) != nullptr) {
      // One that was missed today is asked tomorrow, and cannot be called known meanwhile.
      const bool missed = !tried.empty() && !tried.rbegin()->second;
      each.knowledge = missed ? Knowledge::Missed : Knowledge::Known;
      each.knowledge = each.schedule.isDue(today) ? Knowledge::Due : each.knowledge;
    }
    lines.push_back(each);
  }
  countLosses(lines, course.side, store);
  return lines;
}

const LineProgress* mostPressing(const std::vector<LineProgress>& lines,
                                 const GameRecord& skipped) {
  const auto isOpen = [](const LineProgress& each) {
    return each.knowledge == Knowledge::Due || each.knowledge == Knowledge::New;
  };
  const auto urgency = [&](const LineProgress& each) {
    return std::tuple(each.losses, each.knowledge == Knowledge::Due, lines.data() - &each);
  };
  const auto passed = std::ranges::find(lines, skipped, &LineProgress::line);
  const auto rank = [&](const LineProgress& each) {
    const bool follows =
        passed != lines.end() && isOpen(*passed) && urgency(each) < urgency(*passed);
    return std::tuple(isOpen(each) && each.line != skipped, follows, urgency(each));
  };
  const auto first = std::ranges::max_element(lines, {}, rank);
  return std::get<0>(rank(*first)) ? &*first : nullptr;
}

bool hasMet(const std::vector<LineProgress>& lines, const GameRecord& game) {
  const auto keysOf = [&](const GameRecord& line) {
    return std::pair(course::keyEitherWay(line.positionAfter(game.moveCount() - 1)),
                     course::keyEitherWay(line.positionAfter(game.moveCount())));
  };
  return std::ranges::any_of(lines, [&](const LineProgress& each) {
    return each.knowledge != Knowledge::New && each.line.moveCount() >= game.moveCount() &&
           keysOf(each.line) == keysOf(game);
  });
}

void noteLineSeen(profile::Store& store, const GameRecord& line) {
  store.add(kOpenings, notation::formatMoves(line), Json::object());
}

void noteLineTried(profile::Store& store, const GameRecord& line, int day, bool right) {
  noteTry(store, keyOfLine(line), day, right);
}

std::string linkToLine(const GameRecord& line) {
  return "opening=" + std::string(nameOf(Position::sideOfMove(line.moveCount() - 1))) +
         "&line=" + notation::formatMoves(line);
}

}  // namespace four::learn
