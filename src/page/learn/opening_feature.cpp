#include "page/learn/opening_feature.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <utility>

#include "core/notation/moves.hpp"
#include "page/learn/opening_activity.hpp"
#include "page/learn/opening_progress.hpp"

namespace four::learn {
namespace {

/// "4, 4, 3", which a screen reader does not take for one number.
std::string spelt(const GameRecord& line) {
  std::string text;
  for (const char column : notation::formatMoves(line)) {
    text.append(text.empty() ? "" : ", ").push_back(column);
  }
  return text;
}

/// Up to the opponent's first move.
GameRecord chapterOf(const GameRecord& line) {
  return line.prefix(line.moveCount() % 2 == 1 ? 2 : 1);
}

Message titleOfChapter(const GameRecord& start) {
  return say("opening.chapter",
             {{"side", start.position().sideToMove()}, {"column", start.lastMove() + 1}});
}

Message describeKnown(std::span<const LineProgress> lines) {
  const Message known =
      say("opening.known",
          {{"known", std::ranges::count(lines, Knowledge::Known, &LineProgress::knowledge)},
           {"total", std::ssize(lines)}});
  const auto due = std::ranges::count(lines, Knowledge::Due, &LineProgress::knowledge);
  return due > 0 ? joinSentences(known, say("opening.due", {{"count", due}})) : known;
}

MapLine mapLine(const LineProgress& each) {
  const Message label =
      say("opening.line", {{"moves", spelt(each.line)}, {"status", nameOf(each.knowledge)}});
  const bool lost = each.losses > 0;
  return {notation::formatMoves(each.line), each.knowledge, lost,
          lost ? joinSentences(label, say("opening.lost")) : label, linkToLine(each.line)};
}

NextStep stepTo(const LineProgress& next, const std::vector<LineProgress>& lines) {
  const GameRecord line = next.toPlay();
  const bool due = next.knowledge == Knowledge::Due;
  // A line that is to be remembered is not given away by its picture.
  return {say(due ? "opening.action.test" : "opening.action.learn"),
          titleOfChapter(chapterOf(line)),
          next.losses > 0 ? say("opening.lost") : describeKnown(lines), linkToLine(line),
          due ? chapterOf(line) : line};
}

}  // namespace

screen::Opening OpeningFeature::open(const notation::Link& link) {
  if (courses_.empty()) {
    return screen::Needs{screen::Download::Course};
  }
  const auto side = parseSide(link.word("opening"));
  if (!side) {
    return link.refuse("link.badSide", "opening");
  }
  const course::OpeningCourse& course = courses_[static_cast<std::size_t>(*side)];
  if (!link.has("line")) {
    const auto lines = progressIn(course, host_->store(), host_->today());
    const LineProgress* next = mostPressing(lines);
    return makeOpeningLine(*host_, course, (next != nullptr ? *next : lines.front()).toPlay(), 0);
  }
  const auto line = notation::parseMoves(link.word("line"));
  if (!line || std::ranges::none_of(course.lines, [&](const GameRecord& each) {
        return each == *line || each == line->mirrored();
      })) {
    return link.refuse("opening.unknown", "line");
  }
  const std::string at = link.word("at");
  const int discs = at.size() == 1 ? at.front() - '0' : -1;
  if (link.has("at") && (discs < 0 || discs > line->moveCount())) {
    return link.refuse("opening.unknownStep", "at");
  }
  return makeOpeningLine(*host_, course, *line, std::max(discs, 0));
}

bool OpeningFeature::serve(border::Call& call) {
  return call.serve(OpeningCalls{}, [this](const auto& each) { return on(each); });
}

bool OpeningFeature::on(const LoadOpenings& call) {
  auto red = course::parseOpenings(call.courses, Side::Red);
  auto gold = course::parseOpenings(call.courses, Side::Gold);
  if (courses_.empty() && red && gold) {
    courses_.push_back(std::move(*red));
    courses_.push_back(std::move(*gold));
  }
  return !courses_.empty();
}

std::optional<OpeningMap> OpeningFeature::on(const DrawOpeningMap& call) {
  if (courses_.empty()) {
    return std::nullopt;
  }
  const auto lines =
      progressIn(courses_[static_cast<std::size_t>(call.side)], host_->store(), host_->today());
  OpeningMap map{say("opening.about", {{"side", call.side}})};
  const LineProgress* next = mostPressing(lines);
  if (next != nullptr) {
    map.next = stepTo(*next, lines);
  } else {
    map.about = joinSentences(describeKnown(lines), say("drill.allDone"));
  }
  for (auto first = lines.begin(); first != lines.end();) {
    const GameRecord start = chapterOf(first->line);
    const auto last = std::find_if(
        first, lines.end(), [&](const LineProgress& each) { return !each.line.startsWith(start); });
    MapChapter chapter{titleOfChapter(start), describeKnown({first, last}), start,
                       next != nullptr && next->line.startsWith(start)};
    std::transform(first, last, std::back_inserter(chapter.lines), mapLine);
    map.chapters.push_back(std::move(chapter));
    first = last;
  }
  return map;
}

OpeningsRow OpeningFeature::on(const DescribeOpenings& /*call*/) {
  if (courses_.empty()) {
    return {};
  }
  std::vector<LineProgress> lines;
  for (const course::OpeningCourse& course : courses_) {
    std::ranges::copy(progressIn(course, host_->store(), host_->today()),
                      std::back_inserter(lines));
  }
  const LineProgress* next = mostPressing(lines);
  const bool begun = std::ranges::any_of(
      lines, [](const LineProgress& each) { return each.knowledge != Knowledge::New; });
  return {begun ? describeKnown(lines) : say("opening.summary"),
          next != nullptr ? Position::sideOfMove(next->line.moveCount() - 1) : Side::Red};
}

}  // namespace four::learn
