#pragma once

#include <optional>
#include <string>
#include <vector>

#include "page/border/call.hpp"

// What web/study asks of the study on show, and is shown of it. forms.hpp has the dialogs'
// questions.

namespace four::study {

struct GoTo {
  GameRecord line;
  FOUR_CALL("study.go", void, line)
};

/// Answered with why there is no room for it, if there is none.
struct SetNote {
  std::string text;
  FOUR_CALL("study.note", std::optional<Message>, text)
};

struct PromoteLine {
  FOUR_CALL("study.promote", void)
};

struct DeleteMove {
  FOUR_CALL("study.delete", void)
};

struct UndoEdit {
  FOUR_CALL("study.undo", void)
};

using ScreenCalls = border::List<GoTo, SetNote, PromoteLine, DeleteMove, UndoEdit>;

struct StudyMove {
  /// The whole way to it.
  std::string moves;
  Side side = Side::Red;
  /// 0 on the main line.
  int depth = 0;
  /// Whether a variation starts with it.
  bool branches = false;
  std::string note;
  /// As `four review` spells it, and in the review's words. Both are empty until it has come.
  std::string grade = {};
  Message gradeTitle = {};
  bool mistake = false;
  FOUR_MEMBERS(moves, side, depth, branches, note, grade, gradeTitle, mistake)
};

/// Columns of equal worth, counted from 1.
struct Rank {
  Outcome outcome = Outcome::Draw;
  Message title;
  std::vector<int> columns;
  FOUR_MEMBERS(outcome, title, columns)
};

struct StudyPanel {
  std::string start;
  std::string startNote;
  std::vector<StudyMove> moves;
  std::vector<Rank> ranks;
  std::string note;
  int maxNote = 0;
  bool canPromote = false;
  bool canDelete = false;
  bool canUndo = false;
  FOUR_PACKET("study", start, startNote, moves, ranks, note, maxNote, canPromote, canDelete,
              canUndo)
};

using Panels = border::List<StudyPanel>;

}  // namespace four::study
