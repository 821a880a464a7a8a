#pragma once

#include <optional>
#include <string>
#include <vector>

#include "page/border/call.hpp"

// What web/review asks, and is shown.

namespace four::review {

struct Habit {
  /// Empty until enough games have been graded.
  Message text;
  /// The id of the lesson on it, if there is a habit.
  std::string lesson = {};
  FOUR_MEMBERS(text, lesson)
};

struct FindHabit {
  FOUR_CALL("review.habit", Habit)
};

using FeatureCalls = border::List<FindHabit>;

/// A move that is worth going back to. It is counted from 1.
struct Moment {
  int move = 0;
  Message title;
  Message text;
  std::string lesson;
  FOUR_MEMBERS(move, title, text, lesson)
};

struct Moments {
  std::vector<Moment> moments;
  /// The link that opens the game as a study.
  std::string study;
  FOUR_MEMBERS(moments, study)
};

struct ListMoments {
  FOUR_CALL("review.moments", std::optional<Moments>)
};

struct ShowMove {
  int move = 0;
  FOUR_CALL("review.show", void, move)
};

using ScreenCalls = border::List<ListMoments, ShowMove>;

/// Whether the board is out of sight, and so is not worth proving.
struct HideProof {
  bool hidden = false;
  FOUR_CALL("proof.hidden", void, hidden)
};

using ProofCalls = border::List<HideProof>;

/// The progress of a long proof, with the button that stops or continues it.
struct ProofPanel {
  Message status;
  /// The same in a sentence.
  Message description;
  std::string action;
  Message label;
  int percent = 0;
  /// How often the worker has reported.
  int rounds = 0;
  bool hidden = false;
  FOUR_PACKET("proof", status, description, action, label, percent, rounds, hidden)
};

using Panels = border::List<ProofPanel>;

}  // namespace four::review
