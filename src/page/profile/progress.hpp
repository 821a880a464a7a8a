#pragma once

#include <set>
#include <string>
#include <string_view>

#include "page/profile/profile.hpp"

namespace four::profile {

// Kinds of fact that hold nothing but their id.

/// Finished lessons.
inline constexpr std::string_view kLessons = "lessons";
/// Solved puzzles.
inline constexpr std::string_view kPuzzles = "puzzles";
/// The calendar dates, in days since 1970-01-01, whose daily puzzle was solved.
inline constexpr std::string_view kDays = "days";

/// The dates of `kDays`.
struct SolvedDays final : Total {
  static constexpr std::string_view kKind = kDays;

  void add(const Fact& fact) override;

  std::set<int> days;
};

/// What one person has learned.
struct Progress {
  std::set<std::string> lessons;
  std::set<std::string> puzzles;
  std::set<int> days;

  bool operator==(const Progress&) const = default;
};

Progress progressOf(const Profile& profile, Id owner);

}  // namespace four::profile
