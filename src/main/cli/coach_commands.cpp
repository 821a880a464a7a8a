#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <string>
#include <utility>
#include <vector>

#include "core/english/english.hpp"
#include "core/notation/moves.hpp"
#include "core/protocol/summary.hpp"
#include "engine/coach/service.hpp"
#include "main/cli/book_loader.hpp"
#include "main/cli/commands.hpp"

namespace four::cli {
namespace {

using Line = nlohmann::ordered_json;

Line describeMarks(const std::vector<protocol::HoleMark>& holes) {
  Line marks = Line::array();
  for (const protocol::HoleMark& mark : holes) {
    marks.push_back({{"column", mark.cell.column + 1},
                     {"row", mark.cell.row + 1},
                     {"side", nameOf(mark.side)}});
  }
  return marks;
}

Line countFromOne(const std::vector<int>& indices) {
  Line line = Line::array();
  for (const int index : indices) {
    line.push_back(index + 1);
  }
  return line;
}

Line describeAlternative(const protocol::Alternative& other) {
  const Message question = say("advice.why.column", {{"column", other.column + 1}});
  return {{"column", other.column + 1},
          {"text", english::words(joinSentences(question, other.text))},
          {"reply", other.reply ? Line(*other.reply + 1) : Line()},
          {"marks", describeMarks(other.marks)}};
}

Line describeHint(coach::Service& service, const GameRecord& game) {
  auto hint = std::get<protocol::Hint>(service.serve(protocol::HintRequest{game}));
  // Whoever reads `line` expects it to end in four, so a draw has none.
  if (hint.line.empty() && hint.score.value_or(0) != 0) {
    const protocol::HintRequest rest{game.after(hint.column), true};
    hint.line = std::get<protocol::Hint>(service.serve(rest)).line;
    if (!hint.line.empty()) {
      hint.line.insert(hint.line.begin(), hint.column);
    }
  }
  return {{"position", notation::formatMoves(game)},
          {"column", hint.column + 1},
          {"result", hint.outcome ? nameOf(*hint.outcome) : "unknown"},
          {"score", hint.score ? Line(*hint.score) : Line()},
          {"reason", nameOf(hint.reason)},
          {"title", english::words(hint.title)},
          {"text", english::words(hint.text)},
          {"exact", english::words(hint.exact)},
          {"marks", describeMarks(hint.marks)},
          {"line", countFromOne(hint.line)},
          {"instead", hint.instead ? describeAlternative(*hint.instead) : Line()}};
}

Line describeReview(coach::Service& service, const GameRecord& game) {
  const protocol::GameReview review = service.review(game);
  Line moves = Line::array();
  for (int index = 0; index < game.moveCount(); ++index) {
    const protocol::Assessment& assessment = *review.assessment(index);
    moves.push_back({{"column", game.move(index) + 1},
                     {"grade", nameOf(assessment.grade)},
                     {"best", assessment.best + 1},
                     {"text", english::words(assessment.text)},
                     {"mistake", assessment.mistake},
                     {"reason", nameOf(assessment.reason)},
                     {"lesson", assessment.mistake ? Line(assessment.lesson) : Line()},
                     {"marks", describeMarks(assessment.marks)},
                     {"line", countFromOne(assessment.line)}});
  }
  const protocol::Summary summary = protocol::summarise(review, std::nullopt);
  const auto numberOf = [](std::optional<int> index) { return index ? Line(*index + 1) : Line(); };
  return {{"position", notation::formatMoves(game)},
          {"moves", moves},
          {"summary", english::words(joinSentences(asSentence(summary.title), summary.text))},
          {"turningPoint", numberOf(protocol::turningPoint(review))},
          {"decided", numberOf(protocol::decidingMove(review))},
          {"keyMoves", countFromOne(protocol::keyMoves(review))},
          {"praised", numberOf(protocol::finestMove(review, std::nullopt))}};
}

void addCoachCommand(CLI::App& command, Context& context, Context::Finished finished,
                     Line (*describe)(coach::Service&, const GameRecord&)) {
  context.addBoardOption(command);
  context.addJsonOption(command);
  command.callback([&context, finished, describe] {
    coach::Service service;
    if (auto book = loadBook(context)) {
      service.setBook(*std::move(book));
    }
    context.answerLines([&](const GameRecord& game) { return describe(service, game).dump(); },
                        finished);
  });
}

}  // namespace

void addCoachCommands(CLI::App& program, Context& context) {
  addCoachCommand(*program.add_subcommand("hint", "Print the best move and why, as JSON"), context,
                  Context::Finished::Refuse, describeHint);
  addCoachCommand(*program.add_subcommand("review", "Grade every move of each game, as JSON"),
                  context, Context::Finished::Accept, describeReview);
}

}  // namespace four::cli
