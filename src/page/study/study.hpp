#pragma once

#include <optional>
#include <string>

#include "core/notation/move_tree.hpp"

namespace four::study {

/// In characters. They limit what is typed: a longer note that is pasted with a study, or made by
/// merging two, is kept whole.
inline constexpr int kMaxNoteLength = 2000;
inline constexpr int kMaxTitleLength = 50;

/// The effort from which work is stored as a study of its own. Less is only a sketch.
inline constexpr int kStudyEffort = 12;

/// What is on the analysis board.
struct Study {
  notation::MoveTree tree;
  /// `tree` holds it.
  GameRecord shown;
  std::string title = {};
  /// Empty until it is stored as a study.
  std::string id = {};
  /// Names the copy that this sitting writes, once it has written one.
  std::string writer = {};
  /// One for each disc that the player added. Words or a promotion make it `kStudyEffort`.
  int effort = 0;
  /// Whether it is the player's stored sketch.
  bool sketched = false;
};

/// The part after `#` of a link that holds all of it, unless it is too big for one.
std::optional<std::string> wholeLink(const Study& study);

/// The same for the page's address. It names a stored study, so that an old address opens the
/// latest work, and holds the study too if it can, so that it also opens for someone else.
std::string addressOf(const Study& study);

}  // namespace four::study
