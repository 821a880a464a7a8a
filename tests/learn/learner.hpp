#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "coach/service.hpp"
#include "learn/learn.hpp"
#include "support/fake_host.hpp"
#include "support/shipped_course.hpp"

namespace four::test {

inline constexpr int kToday = 20454;

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline Service& worker() {
  static Service service;
  return service;
}

/// Works an activity as the app does, and only through what its screen offers.
struct Learner {
  void open(Result<std::unique_ptr<Activity>> opened) {
    REQUIRE(static_cast<bool>(opened));
    activity = std::move(*opened);
  }

  [[nodiscard]] Screen screen() const { return activity->screen(); }
  [[nodiscard]] Position board() const { return screen().scene.position; }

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

  [[nodiscard]] bool offers(std::string_view label) const {
    return std::ranges::any_of(screen().actions, [&](const Action& action) {
      return action.label == label && action.enabled;
    });
  }

  void press(std::string_view label) const {
    CAPTURE(label);
    REQUIRE(offers(label));
    const std::vector<Action> actions = screen().actions;
    activity->act(std::ranges::find(actions, label, &Action::label)->id);
    settle();
  }

  /// The card must fit a small phone, and must have been read out since the last check.
  void checkCard() {
    const Card card = screen().card;
    CAPTURE(card.text);
    CHECK(card.title.size() <= 34);
    CHECK(card.text.size() <= 115);
    const std::string said = host.takeSaid();
    CHECK(contains(said, card.title));
    CHECK(contains(said, card.text));
  }

  Course course = shippedCourse();
  Progress progress;
  FakeHost host;
  std::unique_ptr<Activity> activity;
};

}  // namespace four::test
