#include "page/study/feature.hpp"

#include <nlohmann/json.hpp>

#include "core/notation/study_text.hpp"
#include "page/study/board.hpp"
#include "page/study/challenge.hpp"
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
    return std::make_unique<Board>(host_, *tree, *game, lastEdited_, link.has("embed"));
  }

  /// The questions of forms.hpp. None of them changes anything.
  std::optional<Json> call(std::string_view name, const Json& arguments) override {
    const auto given = [&](std::string_view key) {
      return json::readString(json::field(arguments, key)).value_or("");
    };
    if (name == "study.read") {
      return describeText(given("text"), parseBoard(given("board")).value_or(kStandardBoard));
    }
    if (name != "study.position" && name != "study.forms") {
      return std::nullopt;
    }
    const auto game = json::readMoves(arguments);
    const auto link = notation::Link::parse(given("fragment"));
    if (!game || !link) {
      return Json();
    }
    if (name == "study.forms") {
      return describeForms(*link, *game);
    }
    const auto setUp = json::readInt(json::field(arguments, "setUp"), 0, kMaxCells);
    return describePosition(*game, setUp.value_or(0));
  }

 private:
  screen::Host& host_;
  std::optional<Snapshot> lastEdited_;
};

}  // namespace

std::unique_ptr<screen::Feature> makeFeature(screen::Host& host) {
  return std::make_unique<Studies>(host);
}

}  // namespace four::study
