#pragma once

#include <cstddef>

#include "page/profile/fact.hpp"

namespace four::profile {

/// Something derived from one owner's facts of one kind, which its class names as `kKind`. The
/// profile keeps it in memory, and gives it each new fact. After any other change, such as a
/// deletion or a fact from the past, the profile throws it away and counts again.
class Total {
 public:
  virtual ~Total() = default;

  /// Oldest first.
  virtual void add(const Fact& fact) = 0;
  /// Whether something else that it relies on has changed.
  [[nodiscard]] virtual bool isStale() const { return false; }
  /// How many of the latest facts it is not given, so that they can be replaced at no cost.
  [[nodiscard]] virtual std::size_t leavesOut() const { return 0; }

 private:
  friend class Profile;

  std::size_t counted_ = 0;
};

}  // namespace four::profile
