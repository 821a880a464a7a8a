// How the app moves between screens: links, and the stack above the game.

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <variant>

#include "page/app/app.hpp"
#include "page/friend/feature.hpp"
#include "page/learn/feature.hpp"
#include "page/review/feature.hpp"
#include "page/study/feature.hpp"

namespace four::app {
namespace {

/// Review, play from there, review that, and so on: beyond this the oldest screens are let go.
constexpr std::size_t kMaxDepth = 6;

/// The opening of a link that was dealt with, and brings no screen of its own.
screen::Opening done() {
  return std::unique_ptr<screen::Activity>();
}

}  // namespace

screen::Activity& App::top() {
  return layers_.empty() ? session_ : *layers_.back();
}

std::vector<std::string> App::fragments() const {
  std::vector<std::string> all;
  all.reserve(layers_.size());
  for (const auto& layer : layers_) {
    all.push_back(layer->fragment());
  }
  return all;
}

std::string App::needs() const {
  if (!links_.empty()) {
    return linkNeeds_;
  }
  return std::string(awaitsExtras_ ? kExtras : "");
}

void App::on(const event::Open& open) {
  moveOn();
  links_ = open.fragments;
  links_.resize(std::min(links_.size(), kMaxDepth));
  // At start-up, where the stored game stands is worth saying only if the link leaves it on show.
  Message unsaid = std::exchange(effects_.announcement, {});
  navigate();
  if (effects_.announcement.empty()) {
    effects_.announcement = std::move(unsaid);
  }
}

void App::on(const event::Back& /*back*/) {
  moveOn();
  links_.clear();
  close();
}

void App::on(const event::Loaded& loaded) {
  if (loaded.name == kEngine) {
    engineDown_ = !loaded.arrived;
    return;
  }
  linkStalled_ = !loaded.arrived && !links_.empty();
  if (loaded.arrived && loaded.name == kExtras && features_.empty()) {
    for (const auto make :
         {friends::makeFeature, learn::makeFeature, study::makeFeature, review::makeFeature}) {
      features_.push_back(make(*this));
    }
  }
}

void App::navigate() {
  for (;;) {
    if (std::exchange(closing_, false) && !layers_.empty()) {
      layers_.pop_back();
      effects_.wentBack = true;
      const Message said = effects_.announcement;
      top().uncover();
      if (effects_.announcement == said) {
        announce(asSentence(top().screen().title));
      }
    }
    if (opening_) {
      push(std::move(opening_));
    }
    if (links_.empty()) {
      return;
    }
    std::vector<std::string> links = std::exchange(links_, {});
    screen::Opening opening = go(links.front());
    if (auto* needs = std::get_if<screen::Needs>(&opening)) {
      linkNeeds_ = std::move(needs->download);
      links_ = std::move(links);
      return;
    }
    links_.insert(links_.end(), links.begin() + 1, links.end());
    if (auto* activity = std::get_if<std::unique_ptr<screen::Activity>>(&opening)) {
      if (*activity) {
        push(std::move(*activity));
      }
    } else {
      const auto* failure = std::get_if<Failure>(&opening);
      notify(say("link.refused",
                 {{"cause", failure != nullptr ? failure->message : say("link.unknown")}}));
    }
  }
}

void App::push(std::unique_ptr<screen::Activity> activity) {
  if (!layers_.empty() && layers_.back()->kind() == activity->kind()) {
    layers_.pop_back();
  }
  if (layers_.size() == kMaxDepth) {
    layers_.erase(layers_.begin());
  }
  layers_.push_back(std::move(activity));
}

screen::Opening App::go(const std::string& fragment) {
  const auto link = notation::Link::parse(fragment);
  if (!link) {
    return link.error();
  }
  if (link->has("game")) {
    for (const profile::StoredGame& stored : gamesOf(profile(), store_.player())) {
      if (stored.fact->id == link->word("game")) {
        openStoredGame(stored);
        return done();
      }
    }
  }
  if (link->has("play") && !link->has("moves")) {
    return openPlayLink(*link);
  }
  if (link->hasOnly("lang")) {
    return done();  // The shell has changed the language.
  }
  if (features_.empty()) {
    return screen::Needs{std::string(kExtras)};
  }
  for (const auto& feature : features_) {
    if (auto opening = feature->open(*link); !std::holds_alternative<screen::NotMine>(opening)) {
      return opening;
    }
  }
  return screen::NotMine{};
}

screen::Opening App::openPlayLink(const notation::Link& link) {
  const auto play = play::readPlayLink(link);
  if (!play) {
    return play.error();
  }
  if (session_.game().underWay()) {
    unconfirmedLink_ = *play;
    openDialog("replace");
  } else {
    startFromLink(*play);
  }
  return done();
}

void App::startFromLink(const play::PlayLink& link) {
  choose(store_, "opponent", link.opponent);
  if (link.side) {
    choose(store_, "side", nameOf(*link.side));
  }
  if (link.board) {
    choose(store_, "board", nameOf(*link.board));
  }
  layers_.clear();
  session_.start();
}

void App::openStoredGame(const profile::StoredGame& stored) {
  if (stored.game.fromPosition) {
    auto practice = newSession();
    practice->resume(stored, true);
    open(std::move(practice));
  } else {
    layers_.clear();
    session_.switchTo(stored);
  }
}

std::unique_ptr<play::Session> App::newSession() {
  screen::Host& host = *this;
  return std::make_unique<play::Session>(host);
}

void App::playFrom(const GameRecord& start) {
  practiceStart_ = start;
  Json details;
  details["board"] = nameOf(start.board());
  signal("practice", details);
}

}  // namespace four::app
