#include "review/analysis.hpp"

#include "review/findings.hpp"
#include "review/review.hpp"
#include "review/wording.hpp"
#include "screen/link.hpp"
#include "text/catalogue.hpp"

namespace four {
namespace {

class Analysis final : public Activity {
 public:
  Analysis(Host& host, const Position& position)
      : host_(host), opened_(position), line_(position), shown_(position) {
    host_.announce(say("analysis.opened", {{"state", describeState(position)}}));
  }

  [[nodiscard]] Screen screen() const override {
    Scene scene{.position = shown_,
                .headline = describeState(shown_),
                .acceptsDrop = !shown_.isOver(),
                .values = columnValues(shown_, assessment())};
    if (assessment() != nullptr) {
      scene.marks = ringsFor(assessment()->marks);
    }
    return {.title = say("analysis.title"),
            .headerAction = reviewAction("share"),
            .scene = scene,
            .card = card(),
            .actions = {reviewAction("back", shown_.discCount() > 0),
                        reviewAction("next", shown_ != line_),
                        reviewAction("play", !shown_.isOver()), reviewAction("paste")}};
  }

  [[nodiscard]] std::optional<Request> wanted() const override {
    return findings_.missing(valuesRequest(shown_));
  }

  void receive(const Reply& reply) override {
    findings_.record(valuesRequest(shown_), std::get<Assessment>(reply));
    announceFindings();
  }

  void drop(int column) override { show(shown_.after(column)); }

  void act(std::string_view id) override {
    if (id == "back") {
      show(shown_.prefix(shown_.discCount() - 1));
    } else if (id == "next") {
      show(line_.prefix(shown_.discCount() + 1));
    } else if (id == "return") {
      line_ = opened_;
      show(opened_);
    } else if (id == "clear") {
      show(Position(shown_.size()));
    } else if (id == "play") {
      host_.playFrom(shown_);
    } else if (id == "paste") {
      host_.openDialog("paste");
    } else if (id == "share") {
      host_.share(linkTo(shown_));
    }
  }

 private:
  [[nodiscard]] const Assessment* assessment() const {
    return findings_.find(valuesRequest(shown_));
  }

  [[nodiscard]] Card card() const {
    Card card{say("analysis.working"), say("analysis.help")};
    if (shown_.isOver()) {
      card = {describeState(shown_), say("analysis.over")};
    } else if (const Assessment* found = assessment()) {
      card = {say(found->score ? "analysis.best" : "analysis.guess", {{"column", found->best + 1}}),
              found->text};
    }
    if (shown_ != opened_ && opened_.discCount() > 0) {
      card.actions = {reviewAction("return")};
    } else if (shown_.discCount() > 0) {
      card.actions = {reviewAction("clear")};
    }
    return card;
  }

  void show(const Position& position) {
    shown_ = position;
    if (!line_.startsWith(position)) {
      line_ = position;
    }
    host_.announce(position.discCount() > 0 ? describeLastMove(position) : say("analysis.empty"));
    announceFindings();
  }

  void announceFindings() {
    if (!wanted()) {
      host_.announce(spoken(card()));
      host_.announce(describeValues(shown_, assessment()));
    }
  }

  Host& host_;
  Position opened_;
  /// The moves that Back and Next step through.
  Position line_;
  Position shown_;
  Findings findings_;
};

}  // namespace

std::unique_ptr<Activity> makeAnalysis(Host& host, const Position& position) {
  if (position.isOver()) {
    return std::make_unique<Review>(host, position, std::nullopt, Review::Source::Pasted);
  }
  return std::make_unique<Analysis>(host, position);
}

}  // namespace four
