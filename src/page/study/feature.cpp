#include "page/study/feature.hpp"

#include <nlohmann/json.hpp>

#include <type_traits>
#include <utility>

#include "page/study/board.hpp"
#include "page/study/challenge.hpp"
#include "page/study/editor.hpp"
#include "page/study/forms.hpp"
#include "page/study/library.hpp"

namespace four::study {
namespace {

/// The discs in the editor.
constexpr std::string_view kSetups = "setups";
constexpr std::string_view kSetupId = "editor";

class Studies final : public screen::Feature {
 public:
  explicit Studies(screen::Host& host) : host_(host), library_(host) {}

  screen::Opening open(const notation::Link& link) override {
    if (link.has("stored")) {
      return openBoard(link);
    }
    const auto game = link.moves();
    const bool ended = link.has("resigned") || link.has("timeout");
    if (!link.has("moves") || !game || ended || link.has("replay")) {
      return screen::NotMine{};
    }
    if (link.has("find")) {
      if (game->isOver()) {
        return Failure{say("moves.over")};
      }
      return makeChallenge(host_, *game);
    }
    if (game->isOver() && !link.has("study")) {
      return screen::NotMine{};
    }
    return openBoard(link);
  }

  bool serve(border::Call& call) override {
    const auto handle = [this](const auto& each) { return this->on(each); };
    return call.serve(FormCalls{}, handle) || call.serve(LibraryCalls{}, handle) ||
           call.serve(EditorCalls{}, [this](const auto& each) { return edit(each); });
  }

 private:
  screen::Opening openBoard(const notation::Link& link) {
    const auto study = library_.open(link);
    if (!study) {
      return study.error();
    }
    if (const profile::Id player = host_.store().player();
        std::exchange(lastEditor_, player) != player) {
      lastEdited_.clear();
    }
    return std::make_unique<AnalysisBoard>(host_, library_, *study, lastEdited_);
  }

  static TextRead on(const ReadText& call) { return answer(call); }
  static DrawnPosition on(const DrawPosition& call) { return answer(call); }
  std::optional<Forms> on(const ListForms& call) { return answer(call, library_); }

  StudyList on(const ListStudies& /*call*/) { return {library_.rows(), kMaxTitleLength}; }
  void on(const RenameStudy& call) { library_.rename(call.id, call.title); }
  void on(const RemoveStudy& call) { library_.remove(call.id); }

  std::string on(const KeepText& call) {
    auto study = studyInText(call.text, call.board);
    return study ? keep(*study, kStudyEffort) : "";
  }

  std::string on(const KeepPlaced& /*call*/) {
    const std::string link = editor_.state().link;
    auto study = studyInText("#" + link, kStandardBoard);
    if (link.empty() || !study) {
      return "";
    }
    edit(ClearEditor{});
    return study->shown.moveCount() > 0 ? keep(*study, study->shown.moveCount()) : link;
  }

  std::string keep(Study& study, int effort) {
    study.effort = effort;
    library_.keep(study);
    return addressOf(study);
  }

  /// Opening the editor stores nothing, and nor does a call that changes nothing.
  template <typename Edit>
  EditorState edit(const Edit& call) {
    profile::Store& store = host_.store();
    const profile::Fact* stored = store.profile().find(kSetups, store.player(), kSetupId);
    constexpr bool kOpening = std::is_same_v<Edit, OpenEditor>;
    if (stored != nullptr) {
      editor_ = Editor(stored->value());
    } else if (kOpening) {
      editor_ = Editor();
    }
    const Json before = editor_.saved();
    EditorState state = editor_.handle(call);
    const Json after = editor_.saved();
    if (!kOpening && after != before && !host_.isEmbedded()) {
      after.is_null() ? store.remove(kSetups, kSetupId) : store.put(kSetups, kSetupId, after);
    }
    return state;
  }

  screen::Host& host_;
  Library library_;
  Editor editor_;
  std::string lastEdited_;
  /// Whose `lastEdited_` is.
  profile::Id lastEditor_ = 0;
};

}  // namespace

std::unique_ptr<screen::Feature> makeFeature(screen::Host& host) {
  return std::make_unique<Studies>(host);
}

}  // namespace four::study
