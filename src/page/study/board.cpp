// What the analysis board does. board_screen.cpp has what it shows.

#include "page/study/board.hpp"

#include <cstddef>
#include <utility>

#include "core/notation/moves.hpp"
#include "core/notation/study_text.hpp"
#include "page/review/wording.hpp"

namespace four::study {
namespace {

/// What a link needs besides the study: the longest line on show, and "&embed".
constexpr std::size_t kLinkSpare = kMaxCells + 16;

}  // namespace

Board::Board(screen::Host& host, notation::MoveTree tree, const GameRecord& shown,
             std::optional<Snapshot>& lastEdited, bool embedded)
    : host_(host),
      lastEdited_(lastEdited),
      tree_(std::move(tree)),
      opened_(shown),
      shown_(shown),
      line_(tree_.endOfLine(shown)),
      proving_(host, embedded) {
  if (lastEdited && lastEdited->tree != tree_) {
    earlier_ = lastEdited;
  }
  host_.announce(say("study.opened", {{"state", review::describeState(shown)}}));
}

std::string Board::fragment() const {
  return notation::linkTo(tree_, shown_);
}

const protocol::Assessment* Board::values() const {
  return values_.find(review::valuesRequest(shown_));
}

std::optional<protocol::AssessRequest> Board::request() const {
  const review::Ledger& ledger = proving_.ledger();
  auto request = values_.missing(review::valuesRequest(shown_));
  request = request ? request : ledger.revision(review::valuesRequest(shown_), values());
  request = request ? request : grades_.next(tree_, line_);
  return request ? request : ledger.revision(grades_.along(line_));
}

std::optional<protocol::Request> Board::wanted() const {
  if (auto assessment = request()) {
    return assessment;
  }
  return proving_.wanted(shown_, values());
}

void Board::receive(const protocol::Reply& reply) {
  const auto asked = request();
  if (!asked) {
    if (const auto round = proving_.wanted(shown_, values())) {
      proving_.receive(*round, std::get<protocol::Proof>(reply));
    }
    return;
  }
  const auto& assessment = std::get<protocol::Assessment>(reply);
  proving_.ledger().learn(asked->game.position(), assessment);
  if (asked->played) {
    grades_.record(*asked, assessment);
  } else if (asked->known.empty()) {
    values_.record(*asked, assessment);
    announceValues();
  } else {
    reviseValues(*asked, assessment);
  }
}

void Board::reviseValues(const protocol::AssessRequest& request,
                         const protocol::Assessment& revised) {
  const protocol::Assessment before = *values();
  values_.record(request, revised);
  if (revised.outcome != before.outcome || revised.score != before.score) {
    host_.announce(spoken(card()));
  }
  proving_.announceRevision(shown_.position(), before, revised);
}

void Board::drop(int column) {
  notation::MoveTree tree = tree_;
  tree.add(shown_.after(column));
  if (tree == tree_ || adopt(tree)) {
    show(shown_.after(column));
  }
}

void Board::act(std::string_view id) {
  if (id == "back" || id == "next") {
    show(line_.prefix(shown_.moveCount() + (id == "next" ? 1 : -1)));
  } else if (id == "first" || id == "last") {
    show(id == "first" ? tree_.start() : line_);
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
    proving_.act(id);
    host_.announce(proving_.describe(shown_.position()));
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

void Board::seek(int index) {
  show(line_.prefix(tree_.start().moveCount() + index));
}

bool Board::serve(border::Call& call) {
  return proving_.serve(call) ||
         call.serve(ScreenCalls{}, [this](const auto& each) { return on(each); });
}

void Board::on(const GoTo& call) {
  if (tree_.find(call.line) != nullptr) {
    line_ = tree_.endOfLine(call.line);
    show(call.line);
  }
}

std::optional<Message> Board::on(const SetNote& call) {
  notation::MoveTree tree = tree_;
  tree.setNote(shown_, call.text);
  if (!adopt(tree)) {
    return say("study.full");
  }
  host_.announce(say("study.said.noted"));
  return std::nullopt;
}

void Board::on(const PromoteLine& /*call*/) {
  if (!tree_.isMainLine(shown_)) {
    notation::MoveTree tree = tree_;
    tree.promote(shown_);
    adopt(tree);
    host_.announce(say("study.said.promoted"));
  }
}

void Board::on(const DeleteMove& /*call*/) {
  if (!atStart()) {
    notation::MoveTree tree = tree_;
    tree.remove(shown_);
    replace(tree, shown_.prefix(shown_.moveCount() - 1), "study.said.deleted");
  }
}

void Board::show(const GameRecord& game) {
  shown_ = game;
  const bool onLine = line_.startsWith(shown_) && tree_.find(line_) != nullptr;
  line_ = tree_.endOfLine(onLine ? line_ : shown_);
  if (atStart()) {
    host_.announce(say(shown_.moveCount() == 0 ? "study.said.empty" : "study.said.start"));
  } else {
    host_.announce(screen::describeLastMove(shown_));
    const int last = shown_.moveCount() - 1;
    if (const auto* graded = grades_.find(shown_.positionAfter(last), shown_.move(last))) {
      host_.announce(asSentence(review::titleOf(shown_.positionAfter(last), *graded)));
    }
  }
  announceValues();
}

void Board::announceValues() {
  if (shown_.isOver() || values() != nullptr) {
    host_.announce(spoken(card()));
    proving_.announce(shown_, values());
  }
}

bool Board::adopt(const notation::MoveTree& tree) {
  if (tree.moveCount() > notation::kMaxTreeMoves ||
      notation::linkTo(tree, tree.start()).size() + kLinkSpare > notation::kMaxLinkLength) {
    host_.notify(say("study.full"));
    return false;
  }
  tree_ = tree;
  lastEdited_ = {tree_, shown_};
  return true;
}

void Board::replace(const notation::MoveTree& tree, const GameRecord& shown, MessageKey said) {
  Snapshot now{tree_, shown_};
  if (shown.board() != shown_.board()) {
    values_ = {};
    grades_ = {};
    proving_.ledger() = {};
  }
  lastEdited_ = tree.moveCount() > 0 ? Snapshot{tree, shown} : now;
  tree_ = tree;
  host_.announce(say(said));
  show(shown);
  earlier_ = std::move(now);
}

void Board::undo() {
  if (const auto earlier = earlier_) {
    replace(earlier->tree, earlier->shown, "study.said.restored");
  }
}

bool Board::canReturn() const {
  return shown_ != opened_ && opened_.moveCount() > 0 &&
         (tree_.find(opened_) != nullptr || (earlier_ && earlier_->tree.find(opened_) != nullptr));
}

void Board::share() {
  // A finished game with nothing added is best seen as its review.
  notation::MoveTree plain{GameRecord(shown_.board())};
  plain.add(shown_);
  host_.share(plain == tree_ ? notation::linkTo(shown_) : fragment());
}

}  // namespace four::study
