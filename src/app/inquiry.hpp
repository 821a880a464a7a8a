#pragma once

#include <optional>

#include "app/effects.hpp"

namespace four {

/// Keeps the worker on the one request that is wanted, and lets only its reply through.
class Inquiry {
 public:
  /// Asks anew, or cancels, if `wanted` is not what was asked.
  void want(const std::optional<Request>& wanted, Effects& effects);
  /// Holds `reply` if it is the answer to the open question. False if it has that question's number
  /// but cannot be its answer.
  bool deliver(int id, const Reply& reply);
  /// The held reply, which closes the question.
  std::optional<Reply> take();

 private:
  std::optional<Question> open_;
  std::optional<Reply> held_;
  int lastId_ = 0;
};

}  // namespace four
