#pragma once

#include <doctest/doctest.h>

#include <memory>
#include <string>
#include <utility>

#include "engine/coach/service.hpp"
#include "page/review/feature.hpp"
#include "support/border.hpp"
#include "support/fake_host.hpp"
#include "support/positions.hpp"
#include "support/proofs.hpp"

namespace four::review {

using namespace test;

inline constexpr std::size_t kTableBytes = std::size_t{8} << 20;

/// Works an activity as the app does, with the real service as its worker.
class Driver {
 public:
  /// Opens a link to a review.
  explicit Driver(const std::string& fragment, bool embedded = false) {
    host.embedded = embedded;
    auto opening = makeFeature(host)->open(*notation::Link::parse(fragment));
    host.open(std::get<std::unique_ptr<screen::Activity>>(std::move(opening)));
  }

  /// The activity on top.
  screen::Activity* operator->() const { return host.opened.back().get(); }
  Json call(std::string_view name, const Json& arguments = {}) {
    return ask(*host.opened.back(), name, arguments);
  }
  [[nodiscard]] screen::Screen screen() const { return (*this)->screen(); }
  [[nodiscard]] std::string moves() const { return notation::formatMoves(screen().scene.game); }

  /// Answers up to `count` requests. A round of a long proof gets nowhere.
  void answer(int count) {
    for (auto request = (*this)->wanted(); request && count-- > 0; request = (*this)->wanted()) {
      const auto* round = std::get_if<protocol::ProofRequest>(&*request);
      (*this)->receive(round != nullptr ? protocol::Proof{round->known} : worker.serve(*request));
    }
  }

  /// Answers all that comes before a long proof.
  void answer() {
    for (int count = 0; count < 1000 && !isProving((*this)->wanted()); ++count) {
      answer(1);
    }
  }

  /// Answers until the mistakes can be retried.
  void grade() {
    while (offered("retry").empty() && (*this)->wanted()) {
      answer(1);
    }
  }

  /// The label of an enabled action; empty if there is none.
  [[nodiscard]] std::string offered(std::string_view id) const {
    screen::Screen shown = screen();
    CHECK(shown.actions.size() <= 4);
    shown.actions.insert(shown.actions.end(), shown.card.actions.begin(), shown.card.actions.end());
    shown.actions.push_back(shown.headerAction.value_or(screen::Action{}));
    for (const screen::Action& action : shown.actions) {
      if (action.id == id && action.enabled) {
        return words(action.label);
      }
    }
    return {};
  }

  void press(std::string_view id) {
    REQUIRE_MESSAGE(!offered(id).empty(), id);
    (*this)->act(id);
    if (std::exchange(host.closes, 0) > 0) {
      host.opened.pop_back();
    }
  }

  /// `column` counts from 1.
  void play(int column) {
    REQUIRE(screen().scene.acceptsDrop);
    (*this)->drop(column - 1);
  }

  FakeHost host;
  /// Its own, since what a worker proves within its budget depends on what it has seen.
  coach::Service worker{kTableBytes};
};

}  // namespace four::review
