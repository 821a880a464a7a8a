#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/notation/move_tree.hpp"
#include "page/analysis/analysis.hpp"
#include "page/screen/activity.hpp"
#include "page/study/calls.hpp"

namespace four::study {

struct Snapshot {
  notation::MoveTree tree;
  GameRecord shown;
};

/// The analysis board: a tree of moves to step through, add to and annotate. All of it is in the
/// address, so a reload keeps it and nothing is stored.
class AnalysisBoard final : public screen::Activity {
 public:
  /// `tree` holds `shown`. `lastEdited` outlives the board, so that a study that was left, or
  /// replaced by a pasted one, can be brought back on the next board.
  AnalysisBoard(screen::Host& host, notation::MoveTree tree, const GameRecord& shown,
                std::optional<Snapshot>& lastEdited);

  [[nodiscard]] screen::Screen screen() const override;
  [[nodiscard]] std::string_view kind() const override { return "study"; }
  [[nodiscard]] std::string fragment() const override;
  [[nodiscard]] std::optional<protocol::Request> wanted() const override;
  void receive(const protocol::Reply& reply) override;
  void drop(int column) override;
  void act(std::string_view id) override;
  void seek(int index) override;
  bool serve(border::Call& call) override;

 private:
  void on(const GoTo& call);
  std::optional<Message> on(const SetNote& call);
  void on(const PromoteLine& call);
  void on(const DeleteMove& call);
  void on(const UndoEdit& /*call*/) { undo(); }

  /// The end of the line that Next and the graph follow.
  [[nodiscard]] const GameRecord& line() const { return analysis_.line().game(); }
  /// The next move to grade: of `line()` first, and then of the rest of the tree.
  [[nodiscard]] std::optional<protocol::AssessRequest> background() const;
  /// The value of each column on show; null until it has come.
  [[nodiscard]] const protocol::Assessment* values() const;
  [[nodiscard]] bool atStart() const { return shown_ == tree_.start(); }
  [[nodiscard]] bool canReturn() const;
  [[nodiscard]] screen::Card card() const;
  [[nodiscard]] screen::Graph graph() const;
  [[nodiscard]] StudyPanel panel() const;

  void show(const GameRecord& game);
  void announceValues();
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
  /// What Bring back brings.
  std::optional<Snapshot> earlier_;
  analysis::Analysis analysis_;
};

}  // namespace four::study
