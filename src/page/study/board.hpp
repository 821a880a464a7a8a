#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/notation/move_tree.hpp"
#include "page/review/findings.hpp"
#include "page/review/proving.hpp"
#include "page/screen/activity.hpp"
#include "page/study/calls.hpp"
#include "page/study/grades.hpp"

namespace four::study {

struct Snapshot {
  notation::MoveTree tree;
  GameRecord shown;
};

/// The analysis board: a tree of moves to step through, add to and annotate. All of it is in the
/// address, so a reload keeps it and nothing is stored.
class Board final : public screen::Activity {
 public:
  /// `tree` holds `shown`. `lastEdited` outlives the board, so that a study that was left, or
  /// replaced by a pasted one, can be brought back on the next board. One that is `embedded`
  /// in another site's page starts no long proof until it is asked to.
  Board(screen::Host& host, notation::MoveTree tree, const GameRecord& shown,
        std::optional<Snapshot>& lastEdited, bool embedded);

  [[nodiscard]] screen::Screen screen() const override;
  [[nodiscard]] std::string_view kind() const override { return "study"; }
  [[nodiscard]] std::string fragment() const override;
  [[nodiscard]] std::optional<protocol::Request> wanted() const override;
  void receive(const protocol::Reply& reply) override;
  void drop(int column) override;
  void act(std::string_view id) override;
  void seek(int index) override;
  /// The panel's commands: "study.go" to the given "moves", "study.note" with its "text",
  /// "study.promote", "study.delete" and "study.undo".
  bool serve(border::Call& call) override;

 private:
  void on(const GoTo& call);
  std::optional<Message> on(const SetNote& call);
  void on(const PromoteLine& call);
  void on(const DeleteMove& call);
  void on(const UndoEdit& /*call*/) { undo(); }

  [[nodiscard]] std::optional<protocol::AssessRequest> request() const;
  /// The value of each column on show; null until it has come.
  [[nodiscard]] const protocol::Assessment* values() const;
  [[nodiscard]] bool atStart() const { return shown_ == tree_.start(); }
  [[nodiscard]] bool canReturn() const;
  [[nodiscard]] screen::Card card() const;
  [[nodiscard]] screen::Graph graph() const;
  [[nodiscard]] StudyPanel panel() const;

  void show(const GameRecord& game);
  void announceValues();
  void reviseValues(const protocol::AssessRequest& request, const protocol::Assessment& revised);
  /// Takes `tree` for the study, unless it has outgrown a link.
  bool adopt(const notation::MoveTree& tree);
  /// The same for a change that loses something, which can then be undone.
  void replace(const notation::MoveTree& tree, const GameRecord& shown, MessageKey said);
  void undo();
  void share();

  screen::Host& host_;
  std::optional<Snapshot>& lastEdited_;
  notation::MoveTree tree_;
  GameRecord opened_;
  GameRecord shown_;
  /// The end of the line that Next and the graph follow.
  GameRecord line_;
  /// What Bring back brings.
  std::optional<Snapshot> earlier_;
  review::Findings values_;
  Grades grades_;
  review::Proving proving_;
};

}  // namespace four::study
