#include "page/study/feature.hpp"

#include "core/notation/study_text.hpp"
#include "page/study/board.hpp"
#include "page/study/challenge.hpp"
#include "page/study/editor.hpp"
#include "page/study/forms.hpp"

namespace four::study {
namespace {

class Studies final : public screen::Feature {
 public:
  explicit Studies(screen::Host& host) : host_(host) {}

  screen::Opening open(const notation::Link& link) override {
    const auto game = link.moves();
    if (!link.has("moves") || !game || link.has("resigned")) {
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
    const auto tree = notation::treeIn(link);
    if (!tree) {
      return tree.error();
    }
    return std::make_unique<AnalysisBoard>(host_, *tree, *game, lastEdited_);
  }

  bool serve(border::Call& call) override {
    return call.serve(FormCalls{}, [](const auto& question) { return answer(question); }) ||
           call.serve(EditorCalls{}, [this](const auto& edit) { return editor_.handle(edit); });
  }

 private:
  screen::Host& host_;
  Editor editor_;
  std::optional<Snapshot> lastEdited_;
};

}  // namespace

std::unique_ptr<screen::Feature> makeFeature(screen::Host& host) {
  return std::make_unique<Studies>(host);
}

}  // namespace four::study
