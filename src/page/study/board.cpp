// What the analysis board does. board_screen.cpp has what it shows.

#include "page/study/board.hpp"

#include <cstddef>
#include <utility>

#include "core/notation/moves.hpp"
#include "core/notation/study_text.hpp"
#include "page/analysis/wording.hpp"

namespace four::study {
namespace {

/// What a link needs besides the study: the longest line on show, and "&embed".
constexpr std::size_t kLinkSpare = kMaxCells + 16;

/// The way to the deepest move without a grade, since each proof makes the one before it quicker.
std::optional<GameRecord> findUngraded(const analysis::Analysis& analysis,
                                       const notation::MoveTree::Node& node,
                                       const GameRecord& game) {
  for (const notation::MoveTree::Node& next : node.next) {
    if (auto deeper = findUngraded(analysis, next, game.after(next.column))) {
      return deeper;
    }
    if (analysis.find(game.position(), next.column) == nullptr) {
      return game.after(next.column);
    }
  }
  return std::nullopt;
}

}  // namespace

AnalysisBoard::AnalysisBoard(screen::Host& host, notation::MoveTree tree, const GameRecord& shown,
                             std::optional<Snapshot>& lastEdited)
    : host_(host),
      lastEdited_(lastEdited),
      tree_(std::move(tree)),
      opened_(shown),
      shown_(shown),
      analysis_(host, tree_.endOfLine(shown)) {
  if (lastEdited && lastEdited->tree != tree_) {
    earlier_ = lastEdited;
  }
  host_.announce(say("study.opened", {{"state", analysis::describeState(shown)}}));
}

std::string AnalysisBoard::fragment() const {
  return notation::linkTo(tree_, shown_);
}

const protocol::Assessment* AnalysisBoard::values() const {
  return analysis_.find(shown_.position());
}

std::optional<protocol::Request> AnalysisBoard::wanted() const {
  return analysis_.wanted({.values = analysis::valuesRequest(shown_)}, background());
}

std::optional<protocol::AssessRequest> AnalysisBoard::background() const {
  // Not `GameReview::next`, which goes on to take second looks at a lost game.
  for (int index = line().moveCount() - 1; index >= tree_.start().moveCount(); --index) {
    if (analysis_.line().assessment(index) == nullptr) {
      return analysis_.line().requestFor(index);
    }
  }
  const auto other = findUngraded(analysis_, tree_.root(), tree_.start());
  if (!other) {
    return std::nullopt;
  }
  return analysis_.gradesOf(tree_.endOfLine(*other)).requestFor(other->moveCount() - 1);
}

void AnalysisBoard::receive(const protocol::Reply& reply) {
  const auto asked = wanted();
  if (!asked) {
    return;
  }
  const auto before = values() != nullptr ? std::optional(*values()) : std::nullopt;
  analysis_.receive(*asked, reply);
  if (before) {
    const protocol::Assessment* now = values();
    if (now != nullptr && (now->outcome != before->outcome || now->score != before->score)) {
      host_.announce(spoken(card()));
    }
    analysis_.proof().announceRevision(shown_.position(), now);
  } else if (!shown_.isOver()) {
    announceValues();
  }
}

void AnalysisBoard::drop(int column) {
  notation::MoveTree tree = tree_;
  tree.add(shown_.after(column));
  if (tree == tree_ || adopt(tree)) {
    show(shown_.after(column));
  }
}

void AnalysisBoard::act(std::string_view id) {
  if (id == "back" || id == "next") {
    show(line().prefix(shown_.moveCount() + (id == "next" ? 1 : -1)));
  } else if (id == "first" || id == "last") {
    show(id == "first" ? tree_.start() : line());
  } else if (id == "return") {
    if (tree_.find(opened_) == nullptr) {
      undo();
    }
    show(opened_);
  } else if (id == "clear") {
    const GameRecord empty(shown_.board());
    replace(notation::MoveTree(empty), empty, "study.said.cleared");
  } else if (id == "restore") {
    undo();
  } else if (id == "stop" || id == "continue") {
    analysis_.proof().setStopped(id == "stop");
    host_.announce(analysis_.proof().describe(shown_.position()));
  } else if (id == "play") {
    host_.playFrom(shown_);
  } else if (id == "share") {
    share();
  } else if (id == "paste") {
    host_.openDialog(screen::Dialog::Paste);
  } else if (id == "place") {
    host_.openDialog(screen::Dialog::Place);
  } else if (id == "list") {
    host_.openDialog(screen::Dialog::List);
  }
}

void AnalysisBoard::seek(int index) {
  show(line().prefix(tree_.start().moveCount() + index));
}

bool AnalysisBoard::serve(border::Call& call) {
  return analysis_.proof().serve(call) ||
         call.serve(ScreenCalls{}, [this](const auto& each) { return on(each); });
}

void AnalysisBoard::on(const GoTo& call) {
  if (tree_.find(call.line) != nullptr) {
    analysis_.follow(tree_.endOfLine(call.line));
    show(call.line);
  }
}

std::optional<Message> AnalysisBoard::on(const SetNote& call) {
  notation::MoveTree tree = tree_;
  tree.setNote(shown_, call.text);
  if (!adopt(tree)) {
    return say("study.full");
  }
  host_.announce(say("study.said.noted"));
  return std::nullopt;
}

void AnalysisBoard::on(const PromoteLine& /*call*/) {
  if (!tree_.isMainLine(shown_)) {
    notation::MoveTree tree = tree_;
    tree.promote(shown_);
    adopt(tree);
    host_.announce(say("study.said.promoted"));
  }
}

void AnalysisBoard::on(const DeleteMove& /*call*/) {
  if (!atStart()) {
    notation::MoveTree tree = tree_;
    tree.remove(shown_);
    replace(tree, shown_.prefix(shown_.moveCount() - 1), "study.said.deleted");
  }
}

void AnalysisBoard::show(const GameRecord& game) {
  shown_ = game;
  const bool onLine = line().startsWith(shown_) && tree_.find(line()) != nullptr;
  analysis_.follow(tree_.endOfLine(onLine ? line() : shown_));
  if (atStart()) {
    host_.announce(say(shown_.moveCount() == 0 ? "study.said.empty" : "study.said.start"));
  } else {
    host_.announce(screen::describeLastMove(shown_));
    const int last = shown_.moveCount() - 1;
    if (const auto* graded = analysis_.find(shown_.positionAfter(last), shown_.move(last))) {
      host_.announce(asSentence(analysis::titleOf(shown_.positionAfter(last), *graded)));
    }
  }
  announceValues();
}

void AnalysisBoard::announceValues() {
  if (shown_.isOver() || values() != nullptr) {
    host_.announce(spoken(card()));
    analysis_.proof().announce(shown_.position(), values());
  }
}

bool AnalysisBoard::adopt(const notation::MoveTree& tree) {
  if (tree.moveCount() > notation::kMaxTreeMoves ||
      notation::linkTo(tree, tree.start()).size() + kLinkSpare > notation::kMaxLinkLength) {
    host_.notify(say("study.full"));
    return false;
  }
  tree_ = tree;
  lastEdited_ = {tree_, shown_};
  return true;
}

void AnalysisBoard::replace(const notation::MoveTree& tree, const GameRecord& shown,
                            MessageKey said) {
  Snapshot now{tree_, shown_};
  lastEdited_ = tree.moveCount() > 0 ? Snapshot{tree, shown} : now;
  tree_ = tree;
  host_.announce(say(said));
  show(shown);
  earlier_ = std::move(now);
}

void AnalysisBoard::undo() {
  if (const auto earlier = earlier_) {
    replace(earlier->tree, earlier->shown, "study.said.restored");
  }
}

bool AnalysisBoard::canReturn() const {
  return shown_ != opened_ && opened_.moveCount() > 0 &&
         (tree_.find(opened_) != nullptr || (earlier_ && earlier_->tree.find(opened_) != nullptr));
}

void AnalysisBoard::share() {
  // A finished game with nothing added is best seen as its review.
  notation::MoveTree plain{GameRecord(shown_.board())};
  plain.add(shown_);
  host_.share(plain == tree_ ? notation::linkTo(shown_) : fragment());
}

}  // namespace four::study
