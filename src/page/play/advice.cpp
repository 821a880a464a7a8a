#include "page/play/advice.hpp"

#include <vector>

#include "page/play/why_not.hpp"
#include "page/screen/watch.hpp"

namespace four::play {

std::optional<protocol::Request> Advice::wanted(const GameRecord& game) const {
  if (asked_ && !hint_) {
    return protocol::HintRequest{game};
  }
  return std::nullopt;
}

void Advice::receive(screen::Host& host, const protocol::Hint& hint) {
  hint_ = hint;
  announce(host);
}

void Advice::act(screen::Host& host, std::string_view id, const screen::Screen& shown) {
  if (id == "watch") {
    host.open(
        makeWatch(host, shown, hint_->line.empty() ? std::vector{hint_->column} : hint_->line));
  } else if (id == "why") {
    host.open(makeWhyNot(host, shown, *hint_));
  } else if (id == "exact") {
    showsExact_ = true;
    host.announce(hint_->exact);
  } else {
    asked_ = true;
    announce(host);
  }
}

void Advice::decorate(screen::Screen& screen) const {
  if (!hint_) {
    if (asked_) {
      screen.card = {say("play.hint.waiting"), {}};
    }
    return;
  }
  screen.card = card();
  if (hint_->reason != protocol::Reason::LastColumn) {
    const auto& instead = hint_->instead;
    // The card has room for the name of only one button.
    screen.actions.insert(
        screen.actions.end() - 1,
        {"why",
         instead ? say("advice.why.short", {{"column", instead->column + 1}}) : say("advice.why")});
  }
  screen::Scene& scene = screen.scene;
  scene.rowNumbers = !hint_->marks.empty();
  scene.hintColumn = hint_->column;
  scene.marks = screen::ringsFor(hint_->marks);
  scene.marks.push_back({scene.position().landingCell(hint_->column), screen::Mark::Kind::Ghost,
                         scene.position().sideToMove()});
}

screen::Card Advice::card() const {
  // Watching a distant loss would give away what the hint kept quiet about.
  if (!hint_->exact.empty() && !showsExact_) {
    return {hint_->title, hint_->text, {{"exact", say("advice.exact")}}};
  }
  screen::Card card{hint_->title, joinSentences(hint_->text, hint_->exact)};
  if (hint_->line.empty() ? hint_->score.has_value() : hint_->line.size() > 1) {
    card.actions = {{"watch", say("advice.watch")}};
  }
  return card;
}

void Advice::announce(screen::Host& host) const {
  if (hint_) {
    host.announce(say("play.said.hint"));
    host.announce(screen::spoken(card()));
  }
}

}  // namespace four::play
