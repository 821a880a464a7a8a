#pragma once

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "engine/coach/service.hpp"
#include "page/learn/activities.hpp"
#include "page/learn/feature.hpp"
#include "page/profile/progress.hpp"
#include "support/border.hpp"
#include "support/fake_host.hpp"
#include "support/json_words.hpp"
#include "support/shipped_course.hpp"

namespace four::learn {

using namespace test;

inline constexpr int kToday = 20454;

inline coach::Service& worker() {
  static coach::Service service;
  return service;
}

/// Works the feature and its activities as the app does, and only through what they offer.
struct Learner {
  Learner() { host.date = kToday; }

  screen::Feature& loaded() {
    if (!feature) {
      feature = makeFeature(host);
      REQUIRE(test::ask(*feature, "learn.load",
                        {{"lessons", lessonsFile}, {"puzzles", puzzlesFile}}) == Json(true));
      // A test with puzzles of its own has no runs.
      test::ask(*feature, "runs.load", {{"pool", readAsset("puzzles/run.json")}});
    }
    return *feature;
  }

  Json ask(std::string_view name, const Json& arguments = {}) {
    return test::ask(loaded(), name, arguments);
  }

  void open(const std::string& fragment) {
    CAPTURE(fragment);
    screen::Opening opening = loaded().open(*notation::Link::parse(fragment));
    auto* opened = std::get_if<std::unique_ptr<screen::Activity>>(&opening);
    REQUIRE(opened != nullptr);
    activity = std::move(*opened);
  }

  /// Why a link cannot be opened.
  std::string refusal(const std::string& fragment) {
    const screen::Opening opening = loaded().open(*notation::Link::parse(fragment));
    const auto* failure = std::get_if<Failure>(&opening);
    return failure == nullptr ? "" : words(failure->message);
  }

  /// Stores facts that hold only an id, as the first release's progress does.
  void remember(std::string_view kind, const std::vector<std::string>& ids) {
    for (const std::string& id : ids) {
      host.facts.add(kind, id, Json::object());
    }
  }

  void rememberDays(std::initializer_list<int> days) {
    for (const int day : days) {
      remember(profile::kDays, {std::to_string(day)});
    }
  }

  [[nodiscard]] screen::Screen screen() const { return activity->screen(); }
  [[nodiscard]] Position board() const { return screen().scene.position(); }
  [[nodiscard]] std::string headline() const { return words(screen().scene.headline); }

  /// Answers requests and ticks until the activity waits for the player.
  void settle() const {
    while (activity->wanted() || screen().tickAfterMs) {
      if (const auto request = activity->wanted()) {
        activity->receive(worker().serve(*request));
      } else {
        activity->tick();
      }
    }
  }

  /// `column` counts from 0.
  void play(int column) const {
    REQUIRE(screen().scene.acceptsDrop);
    activity->drop(column);
    settle();
  }

  /// The id of the enabled button with this label, or nothing.
  [[nodiscard]] std::string idOf(std::string_view label) const {
    const screen::Screen shown = screen();
    std::vector<screen::Action> actions = shown.actions;
    actions.insert(actions.end(), shown.card.actions.begin(), shown.card.actions.end());
    actions.push_back(shown.headerAction.value_or(screen::Action{}));
    const auto found = std::ranges::find_if(actions, [&](const screen::Action& action) {
      return action.label == label && action.enabled;
    });
    return found == actions.end() ? "" : found->id;
  }

  [[nodiscard]] bool offers(std::string_view label) const { return !idOf(label).empty(); }

  /// Presses a button, and follows any link that it leads to.
  void press(std::string_view label) {
    CAPTURE(label);
    const std::string id = idOf(label);
    REQUIRE_FALSE(id.empty());
    activity->act(id);
    for (const std::string& fragment : std::exchange(host.followed, {})) {
      open(fragment);
    }
    settle();
  }

  /// Plays by the last step of each hint. Returns the number of moves.
  int solveByHints() {
    int moves = 0;
    for (; screen().scene.acceptsDrop; ++moves) {
      press("Hint");
      while (offers("Hint again")) {
        checkCard();
        press("Hint again");
      }
      REQUIRE(screen().scene.hintColumn.has_value());
      play(screen().scene.hintColumn.value_or(0));
      checkCard();
    }
    return moves;
  }

  /// The card must fit a small phone, and must have been read out since the last check.
  void checkCard() {
    const screen::Card card = screen().card;
    CAPTURE(card.text);
    CHECK(words(card.title).size() <= 34);
    CHECK(words(card.text).size() <= 115);
    const std::string said = host.takeSaid();
    CHECK(mentions(said, card.title));
    CHECK(mentions(said, card.text));
  }

  const course::Course& course = shippedCourse();
  std::string lessonsFile = readAsset("lessons/lessons.json");
  std::string puzzlesFile = readAsset("puzzles/puzzles.json");
  FakeHost host;
  std::unique_ptr<screen::Feature> feature;
  std::unique_ptr<screen::Activity> activity;
};

}  // namespace four::learn
