// The one way in, the events of play, and what ends every event.

#include "page/app/app.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <type_traits>
#include <utility>

#include "page/screen/fall.hpp"

namespace four::app {
namespace {

bool offers(const screen::Screen& screen, std::string_view id) {
  const auto matches = [&](const screen::Action& action) {
    return action.id == id && action.enabled;
  };
  return std::ranges::any_of(screen.actions, matches) ||
         std::ranges::any_of(screen.card.actions, matches) ||
         std::ranges::any_of(screen.shortcuts, matches) ||
         (screen.headerAction && matches(*screen.headerAction));
}

}  // namespace

App::App(std::uint64_t seed, Clock clock)
    : random_(seed),
      clock_(std::move(clock)),
      today_(clock_.today()),
      store_(clock_.now),
      session_(*this) {}

Json App::handle(const event::Event& event) {
  if (const int date = clock_.today(); std::exchange(today_, date) != date) {
    refreshAll();
    look();
  }
  mayEndGame_ = std::holds_alternative<event::Drop>(event) ||
                std::holds_alternative<event::Tick>(event) ||
                std::holds_alternative<event::Call>(event);
  Json answer;
  std::visit(
      [&](const auto& each) {
        if constexpr (std::is_void_v<decltype(on(each))>) {
          on(each);
        } else {
          answer = on(each);
        }
      },
      event);
  if (started_) {
    settle();
  }
  return answer;
}

Effects App::takeEffects() {
  return std::exchange(effects_, {});
}

void App::on(const event::Drop& drop) {
  const screen::Scene& scene = screen_.scene;
  if (!scene.acceptsDrop || drop.column < 0 || drop.column >= scene.position().size().columns) {
    return;
  }
  moveOn();
  if (scene.position().canPlay(drop.column)) {
    top().drop(drop.column);
  } else {
    effects_.refusedColumn = drop.column;
    announce(say("board.full", {{"column", drop.column + 1}}));
  }
}

void App::on(const event::Act& act) {
  if (offers(screen_, act.id)) {
    moveOn();
    top().act(act.id);
  }
}

void App::on(const event::Seek& seek) {
  if (screen_.graph && seek.index >= 0 && std::cmp_less(seek.index, screen_.graph->points.size())) {
    top().seek(seek.index);
  }
}

void App::on(const event::Tick& /*tick*/) {
  if (screen_.tickAfterMs) {
    top().tick();
  }
}

bool App::on(const event::Answer& answer) {
  return inquiry_.deliver(answer.id, answer.reply);
}

void App::settle() {
  followPlayer();
  navigate();
  look();
  ask();
  if (const auto reply = clock_.elapsed() < landsAt_ ? std::nullopt : inquiry_.take()) {
    mayEndGame_ = true;
    asker_ != nullptr ? asker_->receive(*reply) : top().receive(*reply);
    navigate();
    look();
    ask();
  }
}

void App::look() {
  const GameRecord before = screen_.scene.game;
  screen_ = top().screen();
  const GameRecord& after = screen_.scene.game;
  const bool played = screen::fallsInto(before, after);
  if (played && mayEndGame_ && after.position().isOver() && !before.position().isOver()) {
    effects_.cue = screen_.scene.celebrate ? Cue::Win : Cue::End;
  }
  if (reducedMotion_ || !played) {
    landsAt_ = 0;
    return;
  }
  for (int move = before.moveCount(); move < after.moveCount(); ++move) {
    landsAt_ = std::max(landsAt_, clock_.elapsed()) +
               screen::fallMs(after.board(), after.positionAfter(move).height(after.move(move)));
  }
}

double App::landsAfterMs() const {
  return std::max(0.0, landsAt_ - clock_.elapsed());
}

std::optional<double> App::wakeAfterMs() const {
  return inquiry_.holdsReply() ? std::optional(landsAfterMs()) : std::nullopt;
}

void App::ask() {
  auto request = top().wanted();
  // Only a move can be shown without the coach's words.
  awaitsExtras_ =
      features_.empty() && request && !std::holds_alternative<protocol::MoveRequest>(*request);
  if (awaitsExtras_) {
    request.reset();
  }
  asker_ = nullptr;
  for (const auto& feature : features_) {
    if (!request) {
      request = feature->wanted();
      asker_ = feature.get();
    }
  }
  engineDown_ = !inquiry_.want(request, effects_) && engineDown_;
  if (engineDown_ && asker_ == nullptr && request) {
    // Nothing is thinking, whatever the activity supposes.
    if (std::holds_alternative<protocol::MoveRequest>(*request)) {
      screen_.scene.headline = say("engine.down");
    } else {
      screen_.card = {say("engine.down"), say("engine.down.text")};
    }
  }
}

void App::refreshAll() {
  for (const auto& feature : features_) {
    feature->refresh();
  }
  // What a covered screen says of a change would be about something out of sight.
  const Message said = effects_.announcement;
  session_.refresh();
  for (const auto& layer : layers_) {
    effects_.announcement = said;
    layer->refresh();
  }
}

void App::moveOn() {
  effects_.movedOn = true;
  if (std::exchange(linkStalled_, false)) {
    links_.clear();
  }
}

void App::announce(const Message& sentence) {
  effects_.announcement = joinSentences(effects_.announcement, sentence);
}

void App::signal(std::string_view name, const Json& details) {
  effects_.signals.push_back({std::string(name), json::formatJson(details)});
}

profile::Id App::freshId() {
  return 2 + static_cast<profile::Id>(random_.next() % (profile::kMaxId - 1));
}

}  // namespace four::app
