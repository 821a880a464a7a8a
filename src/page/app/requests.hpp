#pragma once

#include <optional>

#include "page/app/effects.hpp"
#include "page/screen/feature.hpp"

namespace four::app {

/// Keeps the worker on the one request that is wanted, and lets only its reply through.
class Requests {
 public:
  /// Asks anew, or cancels, if `wanted` is not what was asked. `background` is the feature that
  /// wants it, unless the top activity does.
  void want(const std::optional<protocol::Request>& wanted, screen::Feature* background,
            Effects& effects);
  /// Holds `reply` if it is the answer to the open question. False if it has that question's number
  /// but cannot be its answer.
  bool deliver(int id, const protocol::Reply& reply);
  [[nodiscard]] bool holdsReply() const { return held_.has_value(); }
  /// Gives the held reply to whoever asked, which closes the question.
  void passReply(screen::Activity& top);

  /// The open question will get no reply.
  void fail() { failed_ = open_.has_value(); }
  /// Has the next `want` ask again, if the question failed.
  void retry();
  /// The failed request, if the player is waiting for it. Nobody waits for background work.
  [[nodiscard]] const protocol::Request* missed() const;

 private:
  std::optional<Question> open_;
  screen::Feature* background_ = nullptr;
  std::optional<protocol::Reply> held_;
  bool failed_ = false;
  int lastId_ = 0;
};

}  // namespace four::app
