#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "page/learn/calls.hpp"

// What web/learn/openings.js asks, and is told.

namespace four::learn {

/// Answered with whether the file is sound.
struct LoadOpenings {
  std::string courses;
  FOUR_CALL("openings.load", bool, courses)
};

/// How well a line is known.
enum class Knowledge : std::uint8_t { New, Due, Missed, Known };

constexpr auto choicesOf(Knowledge /*knowledge*/) {
  return std::array{Knowledge::New, Knowledge::Due, Knowledge::Missed, Knowledge::Known};
}

constexpr std::string_view nameOf(Knowledge knowledge) {
  constexpr std::array<std::string_view, 4> kNames{"new", "due", "missed", "known"};
  return kNames[static_cast<std::size_t>(knowledge)];
}

struct MapLine {
  /// A digit for each column.
  std::string moves;
  Knowledge knowledge = Knowledge::New;
  /// Whether the player lost a game that began so.
  bool lost = false;
  Message label;
  std::string link;
  FOUR_MEMBERS(moves, knowledge, lost, label, link)
};

/// The lines that follow one first move of the opponent's.
struct MapChapter {
  Message title;
  Message detail;
  GameRecord game;
  /// Whether it has the next line.
  bool open = false;
  std::vector<MapLine> lines = {};
  FOUR_MEMBERS(title, detail, game, open, lines)
};

struct OpeningMap {
  Message about;
  std::optional<NextStep> next = {};
  std::vector<MapChapter> chapters = {};
  FOUR_MEMBERS(about, next, chapters)
};

struct DrawOpeningMap {
  Side side = Side::Red;
  FOUR_CALL("openings.map", std::optional<OpeningMap>, side)
};

struct OpeningsRow {
  Message detail;
  /// The course with the most pressing line.
  Side side = Side::Red;
  FOUR_MEMBERS(detail, side)
};

struct DescribeOpenings {
  FOUR_CALL("openings.row", OpeningsRow)
};

using OpeningCalls = border::List<LoadOpenings, DrawOpeningMap, DescribeOpenings>;

struct ShowOpeningMap {
  Side side = Side::Red;
  FOUR_PACKET("openings.show", side)
};

using OpeningSignals = border::List<ShowOpeningMap>;

}  // namespace four::learn
