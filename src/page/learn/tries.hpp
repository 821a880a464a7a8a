#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/course/repetition.hpp"
#include "page/profile/store.hpp"

namespace four::learn {

/// Someone's tries at all that comes back until it is known.
struct TriesMade final : profile::Total {
  static constexpr std::string_view kKind = "tries";

  void add(const profile::Fact& fact) override;
  /// None if the thing with this key has not been tried.
  [[nodiscard]] const course::Tries& at(const std::string& key) const;

  std::map<std::string, course::Tries> byKey;
};

/// Only the first try of a day counts.
void noteTry(profile::Store& store, const std::string& key, int day, bool right);

}  // namespace four::learn
