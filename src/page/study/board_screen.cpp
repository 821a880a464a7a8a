// What the analysis board shows. board.cpp has what it does.

#include <nlohmann/json.hpp>

#include <cstddef>
#include <optional>
#include <utility>

#include "core/notation/moves.hpp"
#include "page/review/summary.hpp"
#include "page/review/wording.hpp"
#include "page/study/board.hpp"

namespace four::study {
namespace {

using Node = notation::MoveTree::Node;

/// The moves of a tree in reading order: each move, then its variations, then the rest of its line.
struct MoveLister {
  void line(const Node& from, GameRecord game, int depth) {
    for (const Node* node = &from; !node->next.empty(); node = node->next.data()) {
      for (const Node& choice : node->next) {
        const bool variation = &choice != node->next.data();
        move(choice, game, depth + (variation ? 1 : 0), variation);
        if (variation) {
          line(choice, game.after(choice.column), depth + 1);
        }
      }
      game = game.after(node->next[0].column);
    }
  }

  void move(const Node& node, const GameRecord& before, int depth, bool branches) {
    const GameRecord reached = before.after(node.column);
    const protocol::Assessment* graded = grades.find(before.position(), node.column);
    Json& entry = entries.emplace_back();
    entry["moves"] = notation::formatMoves(reached);
    entry["side"] = nameOf(before.position().sideToMove());
    entry["depth"] = depth;
    entry["branches"] = branches;
    entry["grade"] = graded != nullptr ? nameOf(graded->grade) : "";
    entry["mistake"] = graded != nullptr && graded->mistake;
    entry["verdict"] = json::writeMessage(
        graded != nullptr ? review::titleOf(before.position(), *graded) : Message());
    entry["note"] = node.note;
  }

  const Grades& grades;
  Json entries = Json::array();
};

/// The proven columns, best first, with those of equal worth together. A win or a loss of unknown
/// length has no turns, and stands next to the draws.
Json rankColumns(const Position& position, const protocol::Assessment* values) {
  Json ranks = Json::array();
  if (values == nullptr) {
    return ranks;
  }
  const auto addRank = [&](Outcome outcome, std::optional<int> score) {
    Json columns = Json::array();
    for (const int column : position.legalColumns()) {
      const protocol::ScoreRange value = values->value(column);
      if (value.exact() == score && value.outcome() == outcome) {
        columns.push_back(column + 1);
      }
    }
    if (!columns.empty()) {
      Json& rank = ranks.emplace_back();
      rank["outcome"] = nameOf(outcome);
      rank["turns"] = turnsToWin(position, score.value_or(0));
      rank["columns"] = columns;
    }
  };
  for (int score = kMaxCells / 2; score >= -kMaxCells / 2; --score) {
    if (score == 0 || score == -1) {
      addRank(score == 0 ? Outcome::Win : Outcome::Loss, std::nullopt);
    }
    addRank(outcomeOf(score), score);
  }
  return ranks;
}

}  // namespace

screen::Screen Board::screen() const {
  screen::Screen shown;
  shown.title = say("study.title");
  shown.headerAction = screen::Action{"share", say("study.action.share")};
  shown.scene.game = shown_;
  shown.scene.headline = review::describeState(shown_);
  shown.scene.acceptsDrop = !shown_.isOver();
  shown.scene.values = review::columnValues(shown_.position(), values());
  if (values() != nullptr && tree_.find(shown_)->note.empty()) {
    shown.scene.marks = screen::ringsFor(values()->marks);
  }
  shown.graph = graph();
  shown.card = card();
  shown.actions = {screen::Action{"back", say("study.action.back"), !atStart()},
                   screen::Action{"next", say("study.action.next"), shown_ != line_},
                   screen::Action{"play", say("study.action.play"), !shown_.isOver()},
                   screen::Action{"paste", say("study.action.paste")},
                   screen::Action{"list", say("study.action.list")}};
  shown.shortcuts = {screen::Action{"first", say("study.action.first"), !atStart()},
                     screen::Action{"last", say("study.action.last"), shown_ != line_}};
  Json parts = panel();
  proving_.show(shown_.position(), values(), shown, parts);
  shown.panel = json::formatJson(parts);
  return shown;
}

screen::Card Board::card() const {
  screen::Card card{say("study.working"), say("study.help")};
  if (shown_.isOver()) {
    card = {review::describeState(shown_), say("study.over")};
  } else if (const protocol::Assessment* found = values()) {
    card = {say(found->score ? "study.best" : "study.guess", {{"column", found->best + 1}}),
            found->text};
  }
  if (const std::string& note = tree_.find(shown_)->note; !note.empty()) {
    card.text = say("study.note", {{"note", note}});
  }
  if (canReturn()) {
    card.actions = {screen::Action{"return", say("study.action.return")}};
  } else if (shown_.moveCount() > 0) {
    card.actions = {screen::Action{"clear", say("study.action.clear")}};
  } else {
    const bool cleared = earlier_ && tree_.moveCount() == 0;
    card.actions = {cleared ? screen::Action{"restore", say("study.action.restore")}
                            : screen::Action{"place", say("study.action.place")}};
  }
  return card;
}

screen::Graph Board::graph() const {
  // A review's graph has a point for the position before each move. So one more move, made up,
  // gives the last position of an unfinished line its point.
  const bool open = !line_.isOver();
  protocol::GameReview grades =
      grades_.along(open ? line_.after(line_.position().legalColumns()[0]) : line_);
  if (const auto* last = open ? values_.find(review::valuesRequest(line_)) : nullptr) {
    grades.record(line_.moveCount(), *last);
  }
  screen::Graph graph = review::drawGraph(grades, shown_.moveCount());
  graph.points.resize(static_cast<std::size_t>(line_.moveCount()) + 1);
  graph.points.back().mistake = false;
  graph.points.erase(graph.points.begin(), graph.points.begin() + tree_.start().moveCount());
  graph.cursor -= tree_.start().moveCount();
  return graph;
}

Json Board::panel() const {
  MoveLister lister{grades_};
  lister.line(tree_.root(), tree_.start(), 0);
  Json panel;
  Json& study = panel["study"];
  study["start"] = notation::formatMoves(tree_.start());
  study["startNote"] = tree_.root().note;
  study["moves"] = std::move(lister.entries);
  study["ranks"] = rankColumns(shown_.position(), values());
  study["note"] = tree_.find(shown_)->note;
  study["maxNote"] = notation::kMaxNoteLength;
  study["promote"] = !tree_.isMainLine(shown_);
  study["delete"] = !atStart();
  study["undo"] = earlier_.has_value();
  return panel;
}

}  // namespace four::study
