#include "page/study/forms.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <string>
#include <utility>

#include "core/notation/plain_text.hpp"
#include "core/notation/reader.hpp"
#include "core/notation/study_text.hpp"
#include "page/review/wording.hpp"
#include "page/study/challenge.hpp"

namespace four::study {
namespace {

using notation::MoveTree;

MoveTree treeOf(const notation::Reading& reading) {
  const GameRecord& game = reading.game;
  if (!reading.study.empty()) {
    if (const auto tree = notation::readStudy(reading.study, game.board())) {
      return *tree;
    }
  }
  MoveTree tree(reading.diagram ? game : GameRecord(game.board()));
  tree.add(game);
  return tree;
}

/// A diagram that `notation::read` takes back. `marks` is an empty hole, red and gold.
std::string diagramOf(const Position& position, const std::array<std::string_view, 3>& marks,
                      std::string_view afterLabel, std::string_view between) {
  std::string text;
  for (int row = position.size().rows - 1; row >= -1; --row) {
    for (int column = 0; column < position.size().columns; ++column) {
      text += column > 0 ? between : "";
      if (row < 0) {
        text += std::to_string(column + 1).append(afterLabel);
      } else if (const auto side = position.at({column, row})) {
        text += marks[*side == Side::Red ? 1 : 2];
      } else {
        text += marks[0];
      }
    }
    text += '\n';
  }
  return text;
}

}  // namespace

Json describeText(std::string_view text, BoardSize usual) {
  Json answer;
  Json& list = answer["readings"] = Json::array();
  const auto readings = notation::read(text, usual);
  const auto fragment = notation::fragmentIn(text);
  const auto link = notation::Link::parse(fragment.value_or(""));
  if (!readings) {
    // A link with fields of another kind may be a friend's game or a puzzle, for the app to judge.
    const bool other = fragment && link && !link->has("moves");
    answer["link"] = other ? *fragment : "";
    answer["error"] = json::writeMessage(other ? Message() : readings.error().message);
    return answer;
  }
  for (const notation::Reading& reading : *readings) {
    const MoveTree tree = treeOf(reading);
    const std::string studyLink = notation::linkTo(tree, reading.game);
    if (studyLink.size() > notation::kMaxLinkLength) {
      answer["error"] = json::writeMessage(say("study.tooBig"));
      return answer;
    }
    // A finished game with nothing added opens as its review, and one of our links as it would
    // in the address bar.
    const bool bare = !reading.diagram && tree.start().moveCount() == 0 &&
                      !notation::contains(studyLink, "&n1=") &&
                      tree.moveCount() == reading.game.moveCount();
    const bool ours = fragment && link && link->has("moves") && link->moves();
    Json entry = describePosition(reading.game, tree.start().moveCount());
    entry["how"] = json::writeMessage(reading.how);
    entry["link"] = ours ? *fragment : (bare ? notation::linkTo(reading.game) : studyLink);
    entry["studyLink"] = studyLink;
    list.push_back(std::move(entry));
  }
  return answer;
}

Json describePosition(const GameRecord& game, int setUp) {
  const Position& position = game.position();
  Json described;
  json::writeRecord(described, game);
  described["columns"] = position.size().columns;
  described["rows"] = position.size().rows;
  described["state"] = json::writeMessage(review::describeState(game));
  described["over"] = position.isOver();
  Json& discs = described["discs"] = Json::array();
  Position played(position.size());
  for (int index = 0; index < game.moveCount(); ++index) {
    const Cell cell = played.landingCell(game.move(index));
    Json& disc = discs.emplace_back();
    disc["column"] = cell.column;
    disc["row"] = cell.row;
    disc["side"] = nameOf(played.sideToMove());
    disc["move"] = index < setUp ? 0 : index + 1;
    disc["wins"] = (position.winningDiscs() & position.size().bit(cell)) != 0;
    played = played.after(cell.column);
  }
  return described;
}

Json describeForms(const notation::Link& link, const GameRecord& shown) {
  const auto tree = notation::treeIn(link);
  if (!link.has("moves") || !tree) {
    return {};
  }
  // A puzzle's screen may show a try at the answer.
  const GameRecord game = link.has("find") ? *link.moves() : shown;
  Json forms;
  forms["position"] = describePosition(game, tree->start().moveCount());
  forms["text"] = diagramOf(game.position(), {".", "X", "O"}, "", " ");
  forms["emoji"] = diagramOf(game.position(), {"⚪", "🔴", "🟡"}, "\uFE0F\u20E3", "");
  forms["moves"] = notation::writeStudy(*tree);
  forms["puzzle"] = game.isOver() ? "" : challengeLink(game);
  return forms;
}

}  // namespace four::study
