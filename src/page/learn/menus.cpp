#include "page/learn/menus.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/course/daily.hpp"
#include "page/learn/daily.hpp"
#include "page/learn/drills.hpp"
#include "page/learn/lesson_place.hpp"
#include "page/learn/ratings.hpp"
#include "page/learn/wording.hpp"

namespace four::learn {
namespace {

constexpr int kPageSize = 50;
constexpr std::size_t kSheetSize = 12;

Json row(const Message& title, const Message& detail, bool done, const std::string& link) {
  Json made;
  made["title"] = json::writeMessage(title);
  made["detail"] = json::writeMessage(detail);
  made["done"] = done;
  made["link"] = link;
  return made;
}

/// Adds a section to a menu, and returns its rows.
Json& addSection(Json& menu, const Message& heading) {
  Json& section = menu.emplace_back();
  section["heading"] = json::writeMessage(heading);
  return section["rows"] = Json::array();
}

Message describeSolved(int solved, int total) {
  return say("puzzles.solved", {{"solved", solved}, {"total", total}});
}

/// A row that opens the set's own dialog.
void addSet(Json& rows, const PuzzleSet& set, const Logbook& logbook) {
  if (set.size() > 0) {
    const int solved = set.solvedCount(logbook);
    rows.push_back(row(set.title(), describeSolved(solved, set.size()), solved == set.size(), ""));
    rows.back()["set"] = set.name();
  }
}

Json continueRow(const PuzzleSet& set, const Logbook& logbook) {
  const int solved = set.solvedCount(logbook);
  const bool complete = solved == set.size();
  const bool begun = solved > 0 || set.numberOf(set.next(logbook)) > 1;
  const MessageKey title = begun ? "puzzles.continue" : "puzzles.start";
  return row(say(complete ? "puzzles.complete" : title), describeSolved(solved, set.size()),
             complete, "puzzle=" + set.name());
}

Json mistakesRow(screen::Host& host) {
  const int today = host.today();
  const std::vector<Drill> drills = drillsOf(host.store(), today);
  if (drills.empty()) {
    return row(say("drill.title"), say("drill.none"), false, "");
  }
  const auto due = std::ranges::count_if(
      drills, [&](const Drill& drill) { return drill.schedule.isDue(today); });
  Message detail = say("drill.waiting", {{"count", due}});
  if (due == 0) {
    const auto soonest = drills.front().schedule.due;
    detail = soonest ? say("drill.nextIn", {{"count", *soonest - today}}) : say("drill.allKnown");
  }
  return row(say("drill.title"), detail, due == 0, "puzzle=mistakes");
}

std::span<const course::Puzzle* const> puzzlesOn(const PuzzleSet& set, int page) {
  const int first = std::min(page * kPageSize, set.size());
  return std::span(set.puzzles())
      .subspan(static_cast<std::size_t>(first),
               static_cast<std::size_t>(std::min(kPageSize, set.size() - first)));
}

}  // namespace

Json dailyRow(screen::Host& host) {
  const int today = host.today();
  const std::set<int> days = Logbook(host.store()).solvedDays();
  const auto wanted = dayToSolve(days, today);
  const int day = wanted.value_or(today);
  Json made = row(say(day == today ? "daily.title" : "daily.yesterday"),
                  describeStreak(days, today), !wanted, linkToDay(day, today));
  made["day"] = day;
  return made;
}

Json lessonsMenu(screen::Host& host, const course::Course& course) {
  const Logbook logbook(host.store());
  Json menu = Json::array();
  int number = 0;
  // The second course is the lessons that end with puzzles.
  for (const bool second : {false, true}) {
    Json rows = Json::array();
    int done = 0;
    for (const course::Lesson& lesson : course.lessons) {
      if (lesson.puzzles.empty() == second) {
        continue;
      }
      const LessonPlace place{&course, &lesson, logbook.placeIn(lesson)};
      const bool finished = logbook.isFinished(lesson);
      done += finished ? 1 : 0;
      const Message resume =
          say("lessons.resume", {{"step", place.part + 1}, {"steps", lesson.partCount()}});
      rows.push_back(row(say("lessons.item", {{"number", ++number}, {"title", lesson.title()}}),
                         place.part > 0 ? resume : lesson.summary(), finished,
                         "lesson=" + lesson.id));
    }
    addSection(menu, say(second ? "lessons.second" : "lessons.first",
                         {{"done", done}, {"total", std::ssize(rows)}})) = rows;
  }
  return menu;
}

Json puzzlesMenu(screen::Host& host, const course::Course& course) {
  const Logbook logbook(host.store());
  const PuzzleSet all(course, PuzzleSet::kAll);
  Json menu = Json::array();
  if (all.size() == 0) {
    return menu;
  }
  const int today = host.today();
  Json& daily = addSection(menu, say("puzzles.everyDay"));
  daily.push_back(dailyRow(host));
  if (course::canMendStreak(logbook.solvedDays(), today) && !logbook.isSolved(today)) {
    daily.push_back(
        row(say("daily.yesterday"), say("daily.lastChance"), false, linkToDay(today - 1, today)));
    daily.back()["day"] = today - 1;
  }
  menu.back()["note"] = json::writeMessage(say("daily.about"));

  Json& practice = addSection(menu, say("puzzles.practise"));
  practice.push_back(continueRow(all, logbook));
  const RatingHistory rating = puzzleRating(logbook);
  practice.push_back(row(PuzzleSet(course, PuzzleSet::kRated).title(),
                         say(rating.points.empty() ? "puzzles.unrated" : "puzzle.rating",
                             {{"rating", rating.value()}}),
                         false, "puzzle=rated"));
  practice.push_back(mistakesRow(host));

  Json& levels = addSection(menu, say("puzzles.byLevel"));
  for (const Level level : kLevels) {
    addSet(levels, PuzzleSet(course, nameOf(level)), logbook);
  }
  Json& themes = addSection(menu, say("puzzles.byTheme"));
  for (const course::Theme theme : course::kThemes) {
    addSet(themes, PuzzleSet(course, nameOf(theme)), logbook);
  }
  addSet(themes, PuzzleSet(course, PuzzleSet::kBig), logbook);
  return menu;
}

Json setMenu(const PuzzleSet& set, const Logbook& logbook) {
  Json menu;
  menu["title"] = json::writeMessage(set.title());
  menu["onward"] = continueRow(set, logbook);
  menu["openPage"] = (set.numberOf(set.next(logbook)) - 1) / kPageSize;
  for (int page = 0; page * kPageSize < set.size(); ++page) {
    const auto puzzles = puzzlesOn(set, page);
    const auto solved = std::ranges::count_if(
        puzzles, [&](const course::Puzzle* puzzle) { return logbook.isSolved(*puzzle); });
    Json& entry = menu["pages"].emplace_back();
    entry["title"] = json::writeMessage(
        say("puzzles.page", {{"first", page * kPageSize + 1},
                             {"last", std::int64_t{page} * kPageSize + std::ssize(puzzles)}}));
    entry["detail"] = json::writeMessage(
        describeSolved(static_cast<int>(solved), static_cast<int>(puzzles.size())));
  }
  return menu;
}

Json setPage(const PuzzleSet& set, const Logbook& logbook, int page) {
  Json tiles = Json::array();
  int number = page * kPageSize;
  for (const course::Puzzle* puzzle : puzzlesOn(set, page)) {
    const std::string_view status = nameOf(logbook.statusOf(*puzzle));
    Json& tile = tiles.emplace_back();
    tile["number"] = ++number;
    tile["status"] = status;
    tile["link"] = set.linkTo(*puzzle);
    tile["label"] =
        json::writeMessage(say("puzzles.tile", {{"number", number},
                                                {"goal", describeGoal(puzzle->goal, puzzle->turns)},
                                                {"status", status}}));
  }
  return tiles;
}

Json setSheet(const PuzzleSet& set, const Logbook& logbook) {
  Json sheet = Json::array();
  for (const bool solved : {false, true}) {
    for (const course::Puzzle* puzzle : set.puzzles()) {
      if (sheet.size() == kSheetSize || logbook.isSolved(*puzzle) != solved) {
        continue;
      }
      Json& entry = sheet.emplace_back();
      json::writeRecord(entry, puzzle->game);
      entry["id"] = puzzle->id;
      entry["side"] = nameOf(puzzle->game.position().sideToMove());
      entry["goal"] = nameOf(puzzle->goal);
      entry["turns"] = puzzle->turns;
      entry["task"] = json::writeMessage(describeGoal(puzzle->goal, puzzle->turns));
      for (const int column : puzzle->solutions) {
        entry["solutions"].push_back(column + 1);
      }
    }
  }
  return sheet;
}

}  // namespace four::learn
