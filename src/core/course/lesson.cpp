#include "core/course/lesson.hpp"

#include <algorithm>

#include "core/course/data_file.hpp"
#include "core/notation/moves.hpp"
#include "core/rules/lines.hpp"
#include "core/text/message.hpp"

namespace four::course {
namespace {

/// One or more moves that can be played in turn from `game`.
std::optional<std::vector<int>> readLine(const Json& value, GameRecord game) {
  std::vector<int> line;
  for (const char digit : json::readString(value).value_or("")) {
    const auto next = notation::playDigit(game, digit);
    if (!next) {
      return std::nullopt;
    }
    game = *next;
    line.push_back(game.lastMove());
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

/// The file groups the lines that get the same words.
std::optional<std::vector<LessonAnswer>> readAnswers(const Json& group, const GameRecord& game) {
  const auto text = json::readString(json::field(group, "text"));
  const auto right = json::readBool(json::field(group, "right"));
  if (!text || !right) {
    return std::nullopt;
  }
  return json::readSome(json::field(group, "lines"),
                        [&](const Json& value) -> std::optional<LessonAnswer> {
                          auto line = readLine(value, game);
                          if (!line) {
                            return std::nullopt;
                          }
                          return LessonAnswer{std::move(*line), *right, std::string(*text)};
                        });
}

/// Whether each column has exactly one answer, and some column is right.
bool isComplete(const LessonStep& step) {
  const std::vector<int> columns = step.game.position().legalColumns();
  return step.answers.size() == columns.size() &&
         std::ranges::all_of(columns, [&](int column) { return step.answerTo(column); }) &&
         std::ranges::any_of(step.answers, &LessonAnswer::right);
}

std::optional<LessonStep> readStep(const Json& entry) {
  const auto game = readOpenGame(entry);
  const auto text = json::readString(json::field(entry, "text"));
  const auto aid = json::readName(
      json::field(entry, "aid"), std::array{LessonAid::None, LessonAid::Threats, LessonAid::Lines});
  if (!game || !text || !aid) {
    return std::nullopt;
  }
  const auto groups = json::readSome(json::field(entry, "answers"),
                                     [&](const Json& group) { return readAnswers(group, *game); });
  if (!groups) {
    return std::nullopt;
  }
  LessonStep step{*game, std::string(*text), *aid, {}};
  for (const auto& group : *groups) {
    step.answers.insert(step.answers.end(), group.begin(), group.end());
  }
  return isComplete(step) ? std::optional(std::move(step)) : std::nullopt;
}

std::optional<Lesson> readLesson(const Json& entry) {
  const auto id = json::readString(json::field(entry, "id"));
  auto steps = json::readSome(json::field(entry, "steps"), readStep);
  const Json& listed = json::field(entry, "puzzles");
  const Json& convert = json::field(entry, "convert");
  const auto puzzles = json::readList(listed, json::readString);
  const auto won = readOpenGame(convert);
  if (!id || !steps || (!puzzles && !listed.is_null()) || (!won && !convert.is_null())) {
    return std::nullopt;
  }
  Lesson lesson{std::string(*id), std::move(*steps)};
  if (puzzles) {
    lesson.puzzles = {puzzles->begin(), puzzles->end()};
  }
  if (won) {
    lesson.conversion =
        Puzzle{puzzleId(won->position()), *won, Goal::Convert, 0, {}, {}, Level::Perfect, {}};
  }
  return lesson;
}

}  // namespace

const LessonAnswer* LessonStep::answerTo(int column) const {
  const auto found = std::ranges::find_if(
      answers, [&](const LessonAnswer& answer) { return answer.line.front() == column; });
  return found == answers.end() ? nullptr : &*found;
}

Message LessonStep::title() const {
  return say(MessageKey::fromData(text + ".title"));
}

Message LessonStep::instruction() const {
  return say(MessageKey::fromData(text));
}

Message Lesson::title() const {
  return say(MessageKey::fromData("lesson." + id + ".title"));
}

Message Lesson::summary() const {
  return say(MessageKey::fromData("lesson." + id + ".summary"));
}

Result<std::vector<Lesson>> parseLessons(std::string_view json) {
  return readEntries(json, "lessons", readLesson, "lessons.damaged", "lessons.damagedEntry");
}

int linesThrough(BoardSize size, Cell cell) {
  return static_cast<int>(std::ranges::count_if(
      allLines(size), [&](Bitboard line) { return (line & size.bit(cell)) != 0; }));
}

}  // namespace four::course
