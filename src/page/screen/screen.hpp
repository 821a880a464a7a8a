#pragma once

#include <optional>
#include <string>
#include <vector>

#include "page/border/call.hpp"
#include "page/screen/face.hpp"
#include "page/screen/scene.hpp"

namespace four::screen {

/// A button. Pressing it calls `Activity::act(id)`.
struct Action {
  std::string id;
  Message label;
  bool enabled = true;
  bool primary = false;
  FOUR_MEMBERS(id, label, enabled, primary)
};

/// The message under the board. On a small phone it has room for a one-line title, about 180
/// characters of text in any language, and one button.
struct Card {
  Message title;
  Message text;
  std::vector<Action> actions = {};
  /// The level that it is about.
  std::optional<Level> face = {};
  FOUR_MEMBERS(title, text, actions, face)
};

/// One of the two name plates above the board.
struct Plate {
  Side side = Side::Red;
  Message name;
  Message detail;
  bool toMove = false;
  std::optional<Face> face = {};
  FOUR_MEMBERS(side, name, detail, toMove, face)
};

/// How a game ended, shown in place of the plates and the headline. Its Share is the action
/// "share".
struct Banner {
  Message title;
  /// What is new about this result, or a kind word.
  Message news = {};
  /// Whether someone at this device won.
  bool won = false;
  /// The opponent's face, or else the winner's disc.
  std::optional<Face> face = {};
  std::optional<Side> disc = {};
  /// The player's stars against that level after a win, and how many of them this game earned.
  int stars = 0;
  int newStars = 0;
  /// The words on the picture that is shared, and the fragment of the link that goes with it.
  Message caption = {};
  std::string link = {};
  FOUR_MEMBERS(title, news, won, face, disc, stars, newStars, caption, link)
};

/// Who was winning after each move. Choosing a point calls `Activity::seek(index)`.
struct Graph {
  struct Point {
    /// From -1 (red has won) through 0 (a draw) to 1 (gold has won); empty while unknown.
    std::optional<float> lead;
    /// Whether the move played from here threw a result away.
    bool mistake = false;
    FOUR_MEMBERS(lead, mistake)
  };

  /// Point `i` is the position with `i` discs.
  std::vector<Point> points;
  int cursor = 0;
  /// The cursor's point in words, for assistive technology.
  Message description;
  FOUR_MEMBERS(points, cursor, description)
};

/// All that an activity shows: the canvas draws `scene` and the shell renders the rest as HTML.
struct Screen {
  /// The heading. The play screen leaves it empty and shows the game's name and menu.
  Message title;
  /// A button beside the heading, such as Share.
  std::optional<Action> headerAction;
  std::vector<Plate> plates;
  std::optional<Banner> banner;
  std::optional<Graph> graph;
  Scene scene;
  Card card;
  /// They make one row, of five at most. The ids "back", "next", "first" and "last"
  /// are also worked by keys.
  std::vector<Action> actions;
  /// Actions that have a key but no button.
  std::vector<Action> shortcuts;
  /// For the features' own scripts to show: see `Shell.panel`.
  std::vector<border::Packet> panels;
  /// Asks for `Activity::tick` this long after the board has come to rest.
  std::optional<int> tickAfterMs;
};

}  // namespace four::screen
