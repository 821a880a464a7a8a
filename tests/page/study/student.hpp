#pragma once

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <variant>

#include "core/notation/moves.hpp"
#include "engine/coach/service.hpp"
#include "page/study/feature.hpp"
#include "support/border.hpp"
#include "support/fake_host.hpp"

namespace four::study {

using test::mentions;
using test::words;

/// Works the feature as the app does, with the real service as its worker.
struct Student {
  screen::Opening opening(std::string_view fragment) const {
    return feature->open(*notation::Link::parse(fragment));
  }

  void open(std::string_view fragment) {
    auto opened = opening(fragment);
    REQUIRE(std::holds_alternative<std::unique_ptr<screen::Activity>>(opened));
    activity = std::move(std::get<std::unique_ptr<screen::Activity>>(opened));
  }

  void answer(int count = 100) const {
    static coach::Service service(std::size_t{8} << 20);
    for (auto request = activity->wanted(); request && count-- > 0; request = activity->wanted()) {
      activity->receive(service.serve(*request));
    }
  }

  [[nodiscard]] bool offers(std::string_view id) const {
    screen::Screen shown = activity->screen();
    for (const auto& more : {shown.card.actions, shown.shortcuts}) {
      shown.actions.insert(shown.actions.end(), more.begin(), more.end());
    }
    shown.actions.push_back(shown.headerAction.value_or(screen::Action{}));
    return std::ranges::any_of(shown.actions, [&](const screen::Action& action) {
      return action.id == id && action.enabled && !words(action.label).empty();
    });
  }

  void press(std::string_view id) {
    REQUIRE_MESSAGE(offers(id), id);
    activity->act(id);
    for (const std::string& fragment : std::exchange(host.followed, {})) {
      open(fragment);
    }
  }

  void play(std::string_view columns) const {
    for (const char column : columns) {
      activity->drop(column - '1');
    }
  }

  void call(std::string_view name, const Json& arguments = {}) const {
    test::ask(*activity, name, arguments);
  }

  [[nodiscard]] Json read(const std::string& text) const {
    return test::ask(*feature, "study.read", {{"text", text}, {"board", "7x6"}});
  }

  [[nodiscard]] std::string moves() const {
    return notation::formatMoves(activity->screen().scene.game);
  }
  [[nodiscard]] screen::Card card() const { return activity->screen().card; }
  [[nodiscard]] Json panel() const { return test::panelOf(activity->screen(), "study"); }

  test::FakeHost host;
  std::unique_ptr<screen::Feature> feature = makeFeature(host);
  std::unique_ptr<screen::Activity> activity;
};

}  // namespace four::study
